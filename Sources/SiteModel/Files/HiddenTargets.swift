/// Carries hiding across symbolic links, so that no second path publishes what was hidden.
struct HiddenTargets {
    private var reasons: [String: Hiding] = [:]

    /// `ignore` and a hidden link to a folder are about one path, not about what it leads to.
    init(in root: ContentFolder) {
        for folder in root.withDescendants {
            if let hiding = folder.hiding, hiding != .ignored, !folder.isReachedByLink {
                reasons[folder.realPath] = hiding
            }
            for file in folder.files {
                if let hiding = file.hiding, hiding != .ignored { reasons[file.realPath] = hiding }
            }
        }
    }

    func apply(to root: ContentFolder) {
        guard !reasons.isEmpty else { return }
        for folder in root.withDescendants {
            if folder.isReachedByLink || folder.parent == nil {
                folder.hiding = folder.hiding ?? reason(above: folder.realPath + "/")
            }
            for file in folder.files {
                if let hiding = reasons[file.realPath] ?? file.linkTarget.flatMap(reason(above:)) { file.hide(hiding) }
            }
        }
    }

    private func reason(above path: String) -> Hiding? { path.foldersAbove.lazy.compactMap { reasons[$0] }.first }
}

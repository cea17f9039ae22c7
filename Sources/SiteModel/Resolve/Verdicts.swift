/// What all the claims of a site come to, without `ignore` and `exclude_tags`.
///
/// A claim only ever adds a reason or makes one stronger, so their order cannot matter.
struct Verdicts: Sendable {
    /// With what each takes from the folders above it.
    private(set) var folders: [Listing: Hiding] = [:]
    /// Without what they take from their folders.
    private(set) var files: [ListedFile: Hiding] = [:]
    /// Text files that were hidden for their own sake, and not just along with a picture.
    private(set) var silenced = Set<ListedFile>()
    /// For the lines of `.nomedia` that name nothing.
    private(set) var idleNames: [Reference] = []

    /// The claims are about `content`. The other trees can be hidden only through symbolic links.
    init(claims: [Claim], content: SourceTree, others: [SourceTree], aliases: Aliases) {
        for claim in claims { apply(claim, in: content) }
        let trees = [content] + others
        if aliases.hasLinks { carryAcrossLinks(in: trees, aliases: aliases) }
        guard !folders.isEmpty else { return }
        for tree in trees { handDown(in: tree) }
    }

    private mutating func apply(_ claim: Claim, in tree: SourceTree) {
        switch claim.target {
        case .folder(let folder):
            hide(folder, claim.reason)
        case .file(let file):
            hide(file, claim.reason)
        case .path(let path):
            guard case .file(let file) = tree.lookUp(path.text, from: path.folder) else { return }
            hide(file, claim.reason)
            if !file.kind.isMedia { silenced.insert(file) }
        case .pattern(let pattern):
            for file in tree.files(matching: pattern.text, from: pattern.folder) { hide(file, claim.reason) }
        case .name(let name):
            let files = tree.files(matching: name.text, from: name.folder)
            let folderName = name.text.hasSuffix("/") ? String(name.text.dropLast()) : name.text
            let folders = tree.folders(named: folderName, in: name.folder)
            for file in files { silenced.formUnion(hide(file, claim.reason)) }
            for folder in folders { hide(folder, claim.reason) }
            if files.isEmpty, folders.isEmpty { idleNames.append(name) }
        }
    }

    private mutating func hide(_ folder: Listing, _ reason: Hiding) {
        folders[folder] = Hiding.stronger(folders[folder], reason)
    }

    /// Hides a file with its Live Photo twin, its RAW file and its sidecars, and returns them all.
    @discardableResult
    private mutating func hide(_ file: ListedFile, _ reason: Hiding) -> [ListedFile] {
        let pictures = [file] + file.twins
        let group = pictures + pictures.flatMap(\.companions)
        for member in group { files[member] = Hiding.stronger(files[member], reason) }
        return group
    }

    private mutating func handDown(in tree: SourceTree) {
        for folder in tree.listings {
            guard let reason = folders[folder] else { continue }
            for child in tree.folders(in: folder) { folders[child] = Hiding.stronger(reason, folders[child]) }
        }
    }

    // MARK: Symbolic links

    /// So that no second path publishes what was hidden.
    private mutating func carryAcrossLinks(in trees: [SourceTree], aliases: Aliases) {
        let realFolders = hiddenRealFolders()
        func reason(above realPath: String) -> Hiding? {
            realPath.foldersAbove.reduce(nil) { Hiding.stronger($0, realFolders[$1]) }
        }
        for folder in trees.flatMap(\.listings) where !realFolders.isEmpty {
            if let reason = reason(above: folder.place.realPath + "/") { hide(folder, reason) }
            for link in folder.files(where: { $0.linkTarget != nil }) {
                guard let reason = reason(above: link.realPath) else { continue }
                hide(link, reason)
                silenced.insert(link)
            }
        }
        hideAliases(aliases)
    }

    /// A claim from above a link to a folder is about that one path, not about what it leads to.
    private func hiddenRealFolders() -> [String: Hiding] {
        var reasons: [String: Hiding] = [:]
        for (folder, reason) in folders {
            if let link = folder.place.linkPrefix, reason.source?.file.hasPrefix(link) != true { continue }
            reasons[folder.place.realPath] = Hiding.stronger(reasons[folder.place.realPath], reason)
        }
        return reasons
    }

    /// An alias takes its own twin and sidecars along, which may have aliases in turn.
    private mutating func hideAliases(_ aliases: Aliases) {
        let hiddenDirectly = Set(files.keys)
        var pending = files.keys.sorted { $0.displayPath < $1.displayPath }
        var carried: [ListedFile: Int] = [:]
        while let file = pending.popLast() {
            guard let reason = files[file], reason.strength > carried[file] ?? -1 else { continue }
            carried[file] = reason.strength
            for alias in aliases.others(of: file) {
                pending += hide(alias, reason)
                if !hiddenDirectly.contains(alias) { silenced.insert(alias) }
            }
        }
    }
}

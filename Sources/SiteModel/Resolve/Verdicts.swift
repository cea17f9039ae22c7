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
    /// The pictures that claims hide, and not just a hidden folder at the end of a link.
    private(set) var pictures = Set<ListedFile>()
    /// The claims that name nothing: lines of `.nomedia`, and other generators' patterns.
    private(set) var idleClaims: [Claim] = []
    private let samePicture: SamePicture

    /// The claims are about `content`. The other trees can be hidden only through symbolic links.
    init(claims: [Claim], content: SourceTree, others: [SourceTree], aliases: Aliases, samePicture: SamePicture) {
        self.samePicture = samePicture
        for claim in claims { apply(claim, in: content) }
        let trees = [content] + others
        if aliases.hasLinks { carryAcrossLinks(in: trees, aliases: aliases) }
        guard !folders.isEmpty else { return }
        for tree in trees { handDown(in: tree) }
    }

    /// Hides one copy of a picture in all its forms, and leaves the other copies.
    mutating func hideAlone(_ file: ListedFile, _ reason: Hiding) {
        hide(forms: samePicture.files(of: file), reason)
    }

    private mutating func apply(_ claim: Claim, in tree: SourceTree) {
        switch claim.target {
        case .folder(let folder):
            hide(folder, claim.reason)
        case .file(let file):
            hide(file, claim.reason)
        case .path(let path):
            for asset in tree.assets(named: path) {
                if case .folder(let folder) = asset { hide(folder, claim.reason) }
                for file in asset.files {
                    hide(file, claim.reason)
                    if !file.kind.isMedia { silenced.insert(file) }
                }
            }
        case .pattern(let pattern):
            if hideFiles(matching: pattern, in: tree, claim.reason).isEmpty { idleClaims.append(claim) }
        case .name(let name):
            let files = hideFiles(matching: name, in: tree, claim.reason)
            silenced.formUnion(files)
            let folderName = name.text.hasSuffix("/") ? String(name.text.dropLast()) : name.text
            let folders = tree.folders(named: folderName, in: name.folder)
            for folder in folders { hide(folder, claim.reason) }
            if files.isEmpty, folders.isEmpty { idleClaims.append(claim) }
        }
    }

    private mutating func hide(_ folder: Listing, _ reason: Hiding) {
        folders[folder] = Hiding.stronger(folders[folder], reason)
    }

    /// Returns all that it hides. `*.nef` is about a kind of file, and so leaves the JPEGs beside them.
    private mutating func hideFiles(matching pattern: Reference, in tree: SourceTree, _ reason: Hiding) -> [ListedFile]
    {
        let isAboutKind = pattern.text.parts(between: "/").last?.hasPrefix("*.") == true
        return tree.files(matching: pattern.text, from: pattern.folder).flatMap { file in
            guard isAboutKind, file.kind == .raw, !file.isLoneRaw else { return hide(file, reason) }
            mark([file], reason)
            return [file]
        }
    }

    /// Hides a file with all that is the same picture, and returns them with their sidecars.
    @discardableResult
    private mutating func hide(_ file: ListedFile, _ reason: Hiding) -> [ListedFile] {
        guard file.kind.isPictureOrRaw else { return hide(forms: [file], reason) }
        let forms = samePicture.files(of: file, with: samePicture.takeoutCopies)
        pictures.formUnion(forms)
        return hide(forms: forms, reason)
    }

    @discardableResult
    private mutating func hide(forms: [ListedFile], _ reason: Hiding) -> [ListedFile] {
        let group = forms + forms.flatMap(\.companions)
        mark(group, reason)
        return group
    }

    private mutating func mark(_ group: [ListedFile], _ reason: Hiding) {
        for member in group { files[member] = Hiding.stronger(files[member], reason) }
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
                hideAlone(link, reason)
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

    /// A picture has taken its links along already. This hides the links to sidecars, pages and other files.
    private mutating func hideAliases(_ aliases: Aliases) {
        let hiddenDirectly = files
        for (file, reason) in hiddenDirectly.sorted(by: { $0.key.displayPath < $1.key.displayPath }) {
            let others = aliases.others(of: file)
            mark(others, reason)
            silenced.formUnion(others.filter { hiddenDirectly[$0] == nil })
        }
    }
}

/// Which lock each folder is behind, and what may therefore not be shown where.
struct Locks: Sendable {
    /// A folder with a password of its own.
    private struct Head {
        var lock: Lock
        var place: FolderPlace
    }

    private(set) var passwords: [Lock: Password] = [:]
    /// From the outermost lock in.
    private var heads: [Listing: [Head]] = [:]
    /// By real path, the Markdown files that have a password in them.
    private var holders: [String: Lock] = [:]
    private let aliases: Aliases

    /// `sitePassword` is that of gridsite.yaml.
    init(of content: ReadContent, sitePassword: Password?, aliases: Aliases, reporter: Reporter) {
        self.aliases = aliases
        if let own = content[content.tree.root].page.password, sitePassword != nil {
            reporter.error(at: own.location, "gridsite.yaml has a password for the whole site too", remedy: "keep one")
        }
        for facts in content.all {
            let place = facts.folder.place
            if !heads.isEmpty { heads[facts.folder] = content.tree.parent(of: facts.folder).flatMap { heads[$0] } }
            if let password = facts.page.password ?? (place.isRoot ? sitePassword : nil) {
                let holders = facts.page.password == nil ? [] : facts.page.files
                let lock = add(password, isWholeSite: place.isRoot, in: holders)
                heads[facts.folder, default: []].append(Head(lock: lock, place: place))
            }
            for page in facts.pages {
                if let password = page.password { _ = add(password, isWholeSite: false, in: page.files) }
            }
        }
    }

    var isEmpty: Bool { passwords.isEmpty }

    func of(_ folder: Listing) -> Lock? { heads[folder]?.last?.lock }

    func of(_ page: PageFacts, in album: Listing) -> Lock? {
        page.password.map { Lock(location: $0.location, isWholeSite: false) } ?? of(album)
    }

    /// The lock that keeps a file from being published by this album.
    func barrier(to file: ListedFile, from album: Listing) -> Lock? {
        guard !isEmpty else { return nil }
        if file.kind == .markdown || file.isReachedByLink, let lock = holders[file.realPath] { return lock }
        let real = file.isReachedByLink ? aliases.realFolder(holding: file.realPath) : nil
        return barrier(to: file.folder, from: album) ?? real.flatMap { barrier(to: $0, from: album) }
    }

    /// The lock that keeps a file from a setting, such as `logo`, which is written outside it.
    func barrier(to file: ListedFile, fromSettingAt location: SourceLocation) -> Lock? {
        guard let head = heads[file.folder]?.last, !head.lock.isWholeSite else { return nil }
        return location.file.hasPrefix(head.place.displayPrefix) ? nil : head.lock
    }

    /// The lock that a symbolic link to a folder would get around.
    func barrier(passedBy folder: Listing) -> Lock? {
        guard folder.place.isReachedByLink else { return nil }
        return aliases.realFolder(holding: folder.place.realPath + "/").flatMap { barrier(to: $0, from: folder) }
    }

    /// What lies below a lock is inside it, even with a password of its own.
    private func barrier(to folder: Listing, from album: Listing) -> Lock? {
        guard folder != album, let head = heads[folder]?.last else { return nil }
        return heads[album, default: []].contains { $0.place.realPath == head.place.realPath } ? nil : head.lock
    }

    private mutating func add(_ password: Password, isWholeSite: Bool, in files: [ListedFile]) -> Lock {
        let lock = Lock(location: password.location, isWholeSite: isWholeSite)
        passwords[lock] = password
        for file in files { holders[file.realPath] = lock }
        return lock
    }
}

/// The listings of a folder and of all below it, hidden or not.
struct SourceTree: Sendable {
    let root: Listing
    /// Each folder before those below it.
    let listings: [Listing]
    /// Why the scan gave up, if it did.
    let refusal: Diagnostic?
    private let children: [Listing: [Listing]]
    private let relations: Lazy<Relations>

    /// What following a path needs. A site with no paths in it never makes them.
    private struct Relations {
        var parents: [Listing: Listing] = [:]
        /// By name, in lower case.
        var children: [Listing: [String: [Listing]]] = [:]
    }

    init(root: Listing, children: [Listing: [Listing]], refusal: Diagnostic?) {
        self.root = root
        self.children = children
        self.refusal = refusal
        listings = Self.withDescendants(root, children: children)
        relations = Lazy {
            var relations = Relations()
            for (parent, below) in children {
                for child in below { relations.parents[child] = parent }
                relations.children[parent] = Dictionary(grouping: below) { $0.place.names.last?.folded ?? "" }
            }
            return relations
        }
    }

    func folders(in folder: Listing) -> [Listing] { children[folder, default: []] }

    /// The sub-folder of exactly that name, or else those that differ from it in case alone.
    func folders(named name: String, in folder: Listing) -> [Listing] {
        let alike = relations.value.children[folder]?[name.folded] ?? []
        guard let exact = alike.first(where: { $0.place.names.last == name }) else { return alike }
        return [exact]
    }

    func parent(of folder: Listing) -> Listing? { relations.value.parents[folder] }

    func withDescendants(_ folder: Listing) -> [Listing] {
        Self.withDescendants(folder, children: children)
    }

    var hasLinks: Bool { listings.contains { !$0.contents.links.isEmpty } }

    /// The real paths that the links outside ignored folders lead to.
    var linkTargets: [String] {
        let holders = listings.filter { !$0.place.isIgnored && !$0.contents.links.isEmpty }
        return holders.flatMap { folder in
            let subfolders = folder.contents.subfolders.filter { $0.isReachedByLink && !$0.isIgnored }
            return folder.contents.entries.compactMap(\.linkTarget) + subfolders.map(\.realPath)
        }
    }

    private static func withDescendants(_ folder: Listing, children: [Listing: [Listing]]) -> [Listing] {
        var all: [Listing] = []
        var pending = [folder]
        while let next = pending.popLast() {
            all.append(next)
            pending += children[next, default: []].reversed()
        }
        return all
    }
}

/// The one scanner: lists a folder and all below it, for every command.
///
/// While watching, it keeps the listing of each folder that has not changed. It looks, since the
/// system's notifications miss network and container mounts, and have a limit on folders.
///
/// An ignored folder is listed too, because its manifests and sidecars may hide something outside
/// it. It is not watched, unless a symbolic link leads into it. Nor is one that is passed over.
struct Scanner: Sendable {
    /// How many pictures one look checks for changes made in place.
    private static let picturesPerLook = 2000

    private struct Scanned: Sendable {
        var listing: Listing
        var stamps: FolderStamps?
    }

    private let root: FolderPlace
    private let lister: FolderLister
    private let isWatching: Bool
    /// By the bytes of the path, since two names that are equal as text may be two folders.
    private var known: [[UInt8]: Scanned] = [:]
    /// The real folders that some followed link leads into.
    private var linkedFolders = Set<String>()
    private var share = FolderStamps.Share()

    init(root: FolderPlace, lister: FolderLister, isWatching: Bool) {
        self.root = root
        self.lister = lister
        self.isWatching = isWatching
    }

    mutating func scan() -> SourceTree {
        let tree = walk()
        guard isWatching else { return tree }
        let pictureCount = known.values.reduce(0) { $0 + ($1.stamps?.pictureCount ?? 0) }
        let shareCount = pictureCount / Self.picturesPerLook + 1
        share = FolderStamps.Share(number: (share.number + 1) % shareCount, count: shareCount)

        // A new link may lead into an ignored folder whose listing is out of date.
        let linked = Set(tree.linkTargets.flatMap { [$0] + $0.foldersAbove })
        let hasNewLinks = !linked.isSubset(of: linkedFolders)
        linkedFolders = linked
        return hasNewLinks ? walk() : tree
    }

    /// Level by level, each on all cores.
    private mutating func walk() -> SourceTree {
        var visits = LinkVisits()
        var found: [[UInt8]: Scanned] = [:]
        let top = look(at: root)
        var children: [Listing: [Listing]] = [:]
        var level = [top]
        while !level.isEmpty {
            for scanned in level where isWatching {
                found[Array(scanned.listing.place.path.utf8)] = scanned
            }
            let next = level.flatMap { parent in
                let admitted = parent.listing.contents.subfolders.filter { visits.admits($0) }
                return admitted.map { (parent: parent.listing, place: $0) }
            }
            level = next.concurrentMap { [self] in look(at: $0.place) }
            for (origin, child) in zip(next, level) where !child.listing.contents.isOurs {
                children[origin.parent, default: []].append(child.listing)
            }
        }
        known = found
        return SourceTree(root: top.listing, children: children, refusal: visits.refusal)
    }

    private func look(at place: FolderPlace) -> Scanned {
        guard isWatching else { return Scanned(listing: Listing(lister.list(place), at: place)) }
        var earlier = known[Array(place.path.utf8)]
        if earlier?.listing.place != place { earlier = nil }
        if let earlier, isCurrent(earlier) { return earlier }

        let folder = FolderStamps.Stamped(place.path)
        let isSettled = folder.stamp?.isSettled ?? true
        let contents = lister.list(place)
        guard isWatched(place) else { return Scanned(listing: Listing(contents, at: place)) }
        let stamps = FolderStamps(of: contents, in: folder, wasSettled: isSettled)
        if let earlier, earlier.listing.contents == contents, earlier.stamps?.hasSameFiles(as: stamps) == true {
            return Scanned(listing: earlier.listing, stamps: stamps)
        }
        return Scanned(listing: Listing(contents, at: place), stamps: stamps)
    }

    private func isCurrent(_ scanned: Scanned) -> Bool {
        guard isWatched(scanned.listing.place) else { return true }
        return scanned.stamps?.isCurrent(checking: share) ?? false
    }

    private func isWatched(_ place: FolderPlace) -> Bool {
        (!place.isIgnored && place.passedOver == nil) || linkedFolders.contains(place.realPath)
    }
}

/// Counts the linked paths to each folder, which could otherwise multiply without bound.
private struct LinkVisits {
    private(set) var refusal: Diagnostic?
    private var counts: [String: Int] = [:]
    private var ignoredFolders = Set<String>()

    mutating func admits(_ place: FolderPlace) -> Bool {
        guard refusal == nil else { return false }
        guard place.isReachedByLink else { return true }
        if place.isIgnored { return ignoredFolders.insert(place.realPath).inserted }
        counts[place.realPath, default: 0] += 1
        guard counts[place.realPath, default: 0] > Limit.linksToOneFolder else { return true }
        refusal = Diagnostic(
            .error, at: place.location,
            "this is past the limit of \(Limit.linksToOneFolder) linked paths to one folder",
            remedy: "remove some of the symbolic links")
        return false
    }
}

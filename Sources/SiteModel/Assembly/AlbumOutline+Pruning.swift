extension AlbumOutline {
    /// A Live Photo moves for three seconds. A longer video is one of its own that happens to share a name.
    private static let longestLivePhoto = 6.0

    /// Drops what is hidden, in this album and below, now that every text file has had its say.
    func removeHidden(reporter: Reporter) {
        entries.removeAll { entry in
            guard let file = entry.file, let hiding = file.effectiveHiding else { return false }
            if hiding == .ignored, let listing = entry.listing, listing.description.hiding == nil {
                reporter.add(hiding.refusal(of: file.name, at: listing.location))
            }
            return true
        }
        pages.removeAll { $0.file?.effectiveHiding != nil }
        albums.removeAll { $0.folder.effectiveHiding != nil }
        for album in albums { album.removeHidden(reporter: reporter) }
    }

    /// Probes the pictures of this album and those below, and drops the unreadable ones and the motion of Live Photos.
    func probe(with catalog: MediaCatalog) {
        let all = withDescendants
        let motions = all.flatMap { $0.entries.compactMap(\.file).filter { $0.kind == .video && !$0.twins.isEmpty } }
        // Without ffmpeg, a Live Photo is still one whole item, and there is nothing to warn of.
        catalog.probe(motions, quietly: true)
        for album in all where album.folder.hasVideos { album.mergeLivePhotos() }
        catalog.probe(all.flatMap { $0.entries.compactMap(\.file) })
        for album in all { album.entries.removeAll { $0.file != nil && $0.file?.media == nil } }
    }

    /// The half that the manifest lists stands for both; by default that is the still.
    private func mergeLivePhotos() {
        let present = Dictionary(
            entries.compactMap { entry in entry.file.map { (ObjectIdentifier($0), entry.listing != nil) } }
        ) { a, _ in a }
        entries.removeAll { entry in
            guard entry.listing == nil, let file = entry.file else { return false }
            return file.twins.contains { twin in
                let motion = file.kind == .video ? file : twin
                guard let isListed = present[ObjectIdentifier(twin)],
                    motion.media?.facts.duration ?? 0 <= Self.longestLivePhoto
                else { return false }
                return file.kind == .video || (isListed && twin.media != nil)
            }
        }
    }

    /// Unlists each album that a symbolic link reaches in an unlisted one.
    func unlistAcrossLinks() {
        let all = withDescendants
        let unlisted = Set(all.filter { $0.page.isUnlisted && !$0.folder.isReachedByLink }.map(\.folder.realPath))
        for linked in all
        where linked.folder.isReachedByLink
            && (linked.folder.realPath + "/").foldersAbove.contains(where: unlisted.contains)
        {
            for album in linked.withDescendants {
                album.page.isUnlisted = true
                for index in album.pages.indices { album.pages[index].isUnlisted = true }
            }
        }
    }

    /// Drops the folders below that have nothing to show and nothing that describes them.
    func removeEmpty() {
        for album in albums { album.removeEmpty() }
        albums.removeAll {
            $0.page.file == nil && !$0.hasManifest && $0.entries.isEmpty && $0.albums.isEmpty && $0.pages.isEmpty
        }
        // A bare folder of unlisted albums would show only where to look for them.
        for album in albums where album.page.file == nil && album.entries.isEmpty {
            let below = album.albums.map(\.page) + album.pages
            if !below.isEmpty, below.allSatisfy(\.isUnlisted) { album.page.isUnlisted = true }
        }
    }
}

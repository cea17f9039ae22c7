/// Warns where something that seems to be locked is also published without that lock.
struct OpenCopies {
    let albums: [AlbumOutline]
    let locked: LockedAddresses
    let gate: Gate
    let reporter: Reporter

    /// `home` is made of these albums.
    func report(for home: Album, statics: SourceTree?) {
        guard !gate.locks.isEmpty else { return }
        let open = openItems()
        for album in albums {
            guard let lock = album.page.audience.lock else { continue }
            for draft in album.sections.flatMap(\.items).flatMap(\.withViews) {
                guard let file = draft.file?.file, gate.locks.of(file.folder) == lock else { continue }
                warn(of: draft.picture, at: file.location, behind: lock, openItems: open)
            }
        }
        for album in home.withDescendants {
            for page in album.pages { warn(of: page, in: album, openItems: open) }
        }
        noteStaticFiles(statics)
    }

    /// By content, an item that the site shows to all its visitors, or to whoever has its address.
    private func openItems() -> [String: (path: String, lock: Lock?)] {
        var items: [String: (path: String, lock: Lock?)] = [:]
        for album in albums where album.page.audience.lock?.isWholeSite != false {
            for source in album.sections.flatMap(\.items).flatMap(\.withViews).compactMap(\.picture?.source) {
                items[source.facts.contentHash] = (source.displayPath, album.page.audience.lock)
            }
        }
        return items
    }

    /// A prose page's password does not reach the pictures beside it.
    private func warn(of page: ProsePage, in album: Album, openItems: [String: (path: String, lock: Lock?)]) {
        guard let lock = page.info.audience.lock, lock != album.info.audience.lock else { return }
        let translations = [page.info.translations.body] + page.sections.map(\.translatedTextsAfter)
        let texts = [page.info.body] + page.sections.map(\.textAfter) + translations.flatMap(\.values)
        for picture in texts.flatMap({ $0?.pictures ?? [] }) + page.sections.flatMap(\.items).compactMap(\.picture) {
            warn(of: picture, at: page.info.location, behind: lock, openItems: openItems)
        }
    }

    private func warn(
        of picture: Picture?, at location: SourceLocation, behind lock: Lock,
        openItems: [String: (path: String, lock: Lock?)]
    ) {
        guard let picture, let copy = openItems[picture.source.facts.contentHash], copy.lock != lock else { return }
        reporter.warning(
            at: location, "this is locked, but its picture is also published without that lock, as \(copy.path)",
            remedy: "if that is not meant, remove or hide it there")
    }

    private func noteStaticFiles(_ statics: SourceTree?) {
        guard let statics else { return }
        let files = statics.listings.filter { locked.head(of: Address($0.place.names)) != nil }.flatMap(\.files)
        guard let first = files.first else { return }
        reporter.note(
            at: first.location, "static/ is never locked, so anyone can fetch this file, and the others there",
            remedy: "to lock a file, move it into the content and link to it")
    }
}

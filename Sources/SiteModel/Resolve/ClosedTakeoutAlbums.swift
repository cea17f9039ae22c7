/// Finds the copies that Google put into its year folders of the photos in hidden, unlisted and locked albums.
struct ClosedTakeoutAlbums: Sendable {
    let content: ReadContent
    let hiddenFolders: [Listing: Hiding]
    let audiences: Audiences
    let locks: Locks
    let takeoutCopies: IdenticalCopies

    /// Each comes with the reason to take it out of its folder.
    var copiesInYearFolders: [(file: ListedFile, reason: Hiding)] {
        let albums = content.all.filter { $0.takeout.role == .album && isClosed($0.folder) }
        let photos = albums.flatMap { $0.folder.files(where: \.kind.isPictureOrRaw) }
        return photos.concurrentMap { copies(of: $0) }.flatMap { $0 }
    }

    private func copies(of photo: ListedFile) -> [(file: ListedFile, reason: Hiding)] {
        takeoutCopies.of(photo).compactMap { copy in
            guard content[copy.folder].takeout.role == .year, copy.realPath != photo.realPath else { return nil }
            return reason(toKeep: photo, outOf: copy.folder).map { (copy, $0) }
        }
    }

    private func isClosed(_ album: Listing) -> Bool {
        guard hiddenFolders[album] != nil else { return audiences.of(album).isUnlisted }
        return !isInHiddenTakeout(album)
    }

    /// A whole Takeout in a hidden folder is its owner's store of originals, and says nothing of the copies outside.
    private func isInHiddenTakeout(_ album: Listing) -> Bool {
        guard let parent = content.tree.parent(of: album), hiddenFolders[parent] != nil else { return false }
        return content.tree.folders(in: parent).contains { content[$0].takeout.role == .year }
    }

    /// Nil where the year folder is as closed as the album.
    private func reason(toKeep photo: ListedFile, outOf year: Listing) -> Hiding? {
        let album = photo.folder
        if let reason = hiddenFolders[album] { return reason }
        if let lock = locks.barrier(to: photo, from: year) { return .hidden(by: lock.location) }
        guard let circle = audiences.of(album).circle else { return nil }
        let isInCircle = audiences.of(year).circle?.hasPrefix(circle) == true
        return isInCircle ? nil : .hidden(by: content[album].page.location)
    }
}

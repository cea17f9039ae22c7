/// The wishes that can be judged only once the whole site is known. Those in keys, columns and lines are found while
/// their files are read.
struct UnmetWishes {
    let gate: Gate
    let catalog: MediaCatalog
    let probes: Probes

    func refusals(in site: Site, beside listings: SiteListings) -> [Diagnostic] {
        let albums = gate.openFolders.map { gate.content[$0] }
        let inAlbums = albums.concurrentMap { facts in
            AlbumFiles(facts: facts, gate: gate, catalog: catalog).refusals
                + PagesMeantForAlbums(facts: facts, gate: gate).refusals
        }
        let trees = [listings.statics, listings.templates].compactMap { $0 }
        return inAlbums.joined() + trees.flatMap(FilesAroundContent.refusals)
            + IdleTags(gate: gate, probes: probes).refusals + missingPasswords(of: albums, in: site)
    }

    private func missingPasswords(of albums: [FolderFacts], in site: Site) -> [Diagnostic] {
        let strict = albums.filter(\.album.settings.requiresPassword)
        guard !strict.isEmpty else { return [] }
        let open = site.home.withDescendants.filter { album in
            album.info.audience.lock == nil && album.sections.contains { $0.items.contains { $0.picture != nil } }
        }
        let openLocations = Set(open.map(\.info.location))
        return strict.filter { openLocations.contains($0.page.location) }.map { facts in
            let index = facts.page.file?.displayPath ?? facts.folder.place.displayPrefix + "index.md"
            return Diagnostic(
                .error, at: facts.page.location, "this album has no password, and require_password asks for one",
                remedy: "write a password between two lines of --- at the top of \(index); "
                    + "if the album is for everyone, write require_password: false there")
        }
    }
}

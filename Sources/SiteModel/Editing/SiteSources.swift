import Foundation

/// What one load knows of the files that a site is made from, in the plain values that planning an edit needs.
package struct SiteSources: Sendable {
    let folder: SiteFolder
    let listings: SiteListings
    let rules: ReadingRules
    let gate: Gate
    let probes: Probes
    let suggestions: SuggestionSource
    let gazetteer: Gazetteer
    /// It holds the diagnostics of the load.
    let reporter: Reporter
    /// Nil if the home page is hidden.
    var site: Site?

    /// Absolute, with every link resolved.
    package var siteFolder: String { folder.links.siteFolder }

    /// Nil for a folder that can be no album.
    package func album(_ name: AlbumName) -> AlbumSource? {
        guard let listing = listing(name), listing.isShown else { return nil }
        return AlbumSource(sources: self, facts: gate.content[listing])
    }

    /// The prefix is from the site folder, with a final slash unless it is empty.
    package func album(withPrefix prefix: String) -> AlbumSource? {
        gate.content.tree.listings.first { $0.place.displayPrefix == prefix }.flatMap { album($0.place.names) }
    }

    /// It changes with any text file of the page.
    package func version(of page: PageName) -> String {
        var files = self.page(page).map { [$0.file] + $0.translations.map(\.file) } ?? []
        if case .album(let name) = page, let album = album(name) { files += album.filesAboutItems }
        return String(Fingerprint(files.map { Fingerprint($0.path, $0.fingerprint) }).value, radix: 16)
    }

    /// Whether `ignore` would keep a file or folder out of the site. The path is from the site folder.
    package func ignores(_ path: String) -> Bool {
        guard path.hasPrefix(folder.content.displayPrefix) else { return false }
        let names = path.parts(between: "/").dropFirst(folder.hasContentFolder ? 1 : 0)
        return names.indices.contains { last in
            folder.configuration.ignoreRules.contains { $0.matches(Array(names[...last])) }
        }
    }

    func listing(_ name: AlbumName) -> Listing? {
        gate.content.tree.listings.first { $0.place.names == name }
    }

    /// An assembler that reports to nobody, and sees the album as it would be if no folder were hidden.
    func assembler(for album: Listing) -> SiteAssembler {
        assembler(overlooking: gate.isOpen(album) ? nil : { $0.isAboutFolder })
    }

    /// An assembler that reports to nobody, and sees the site as it would be without those claims.
    func assembler(overlooking overlooks: ((Claim) -> Bool)?) -> SiteAssembler {
        let reporter = Reporter()
        var gate = gate
        if let overlooks {
            gate = Gate(
                content: gate.content, others: listings.others, sitePassword: folder.configuration.password,
                probes: probes, reporter: reporter, overlooks: overlooks)
        }
        let reader = MetadataReader(
            gate: gate, probes: probes, languages: folder.configuration.settings.languages,
            exportMarks: ExportMarks(gate: gate),
            now: Int(time(nil)))
        return SiteAssembler(
            gate: gate, catalog: MediaCatalog(probes: probes, reporter: reporter), configuration: folder.configuration,
            reader: reader, listings: listings, suggestions: suggestions, gazetteer: gazetteer)
    }
}

extension Claim {
    fileprivate var isAboutFolder: Bool { if case .folder = target { true } else { false } }
}

/// Whether a file of this name is a picture, a video or a RAW file.
package func isPictureName(_ name: String) -> Bool { FileEntry(name: name).kind.isPictureOrRaw }

/// An album's folder, and the files that describe its items.
package struct AlbumSource: Sendable {
    let sources: SiteSources
    let facts: FolderFacts

    package var name: AlbumName { facts.folder.place.names }
    /// From the site folder, with a final slash unless it is empty.
    package var prefix: String { facts.folder.place.displayPrefix }
    /// Those that its items may have.
    package var itemKeys: [String] { sources.rules.itemKeys.names }
    /// As `sort` would say it.
    package var sort: String { facts.album.sort.name }

    package var manifest: SourceFile {
        facts.folder.files { $0.kind == .manifest }.first.map(SourceFile.init)
            ?? SourceFile(newAt: prefix + "items.yaml")
    }

    /// The path of a workbook that stands in the place of a manifest.
    package var workbook: String? {
        guard facts.folder.files(where: { $0.kind == .manifest }).isEmpty else { return nil }
        let unread = facts.folder.files { $0.kind == .other && !$0.isIgnored }.map {
            UnreadFile(named: $0.name, in: facts.folder.place.path, displayPrefix: prefix)
        }
        return unread.first { $0.isWorkbook && $0.purpose == .manifest }?.displayPath
    }

    /// The first error of the manifest.
    package var manifestError: Diagnostic? {
        let path = manifest.path
        return facts.errors.first { $0.location?.file == path }
    }

    /// The albums right below that take their `sort` from this one, and have something to sort.
    package var albumsInheritingSort: [AlbumSource] {
        let tree = sources.gate.content.tree
        return tree.folders(in: facts.folder).filter(\.isShown).compactMap { folder in
            let below = sources.gate.content[folder]
            let ownKeys = below.inheritance.sources.dropFirst(facts.inheritance.sources.count).map(\.key)
            let hasPictures = tree.withDescendants(folder).contains { !$0.files(where: \.kind.isPictureOrRaw).isEmpty }
            let inherits = !ownKeys.contains(InheritedKey.sort.rawValue) && below.album.adapted.sort == nil
            guard inherits, hasPictures || below.manifest != nil else { return nil }
            return AlbumSource(sources: sources, facts: below)
        }
    }

    /// What a new album or page must not be called, since it would take an address or become something else.
    package var takenSlugs: Set<String> {
        let albums = sources.gate.content.tree.folders(in: facts.folder).map { sources.gate.content[$0].page }
        let written = (albums + facts.pages).map { slug(of: $0.slug?.text ?? $0.name) }
        return SlugPool.reservedInAddresses.union(written).union(reservedNames + ["index"])
    }

    /// At the top of a bare folder, a `content` would take every other picture off the site, and `public` is the output.
    /// At the top of any site, each language has an address.
    package var reservedNames: [String] {
        let ofBareFolder = prefix.isEmpty ? ["content", "static", "templates", "public"] : []
        return ofBareFolder + (name.isEmpty ? sources.languages.others.map(\.slug) : [])
    }

    /// A picture with one of these stems would turn a prose page into its sidecar.
    package var stemsOfPages: [String] { facts.pages.flatMap(\.files).flatMap { [$0.stem, $0.subjectStem] } }

    package var reader: TextReader {
        let filtersByRating = facts.album.settings.minRating != nil
        return TextReader(
            items: ItemReader(folder: facts.folder, rules: sources.rules, filtersByRating: filtersByRating))
    }

    var filesAboutItems: [SourceFile] {
        let pages = Set(facts.pages.flatMap(\.files))
        let files = facts.folder.files { $0.kind == .manifest || $0.kind == .markdown }
        return files.filter { !pages.contains($0) }.map(SourceFile.init)
    }
}

extension ItemOrder {
    fileprivate var name: String { (isReversed ? "-" : "") + key.rawValue }
}

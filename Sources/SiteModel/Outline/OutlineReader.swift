/// Reads every text file of the content, and marks all that they hide. It looks at no picture, since a file may be
/// hidden from anywhere in the site.
struct OutlineReader {
    private static let pageKeys = PageKey.names + HugoKey.accepted
    static let albumKeys = pageKeys + AlbumKey.names + InheritedKey.names

    let includesDrafts: Bool
    let language: String
    let hugo: HugoRules
    let reporter: Reporter

    /// Nil for a hidden folder, of which no more is read.
    func album(
        in folder: ContentFolder, settings: InheritedSettings, isUnlisted: Bool = false,
        cascade: HugoCascade = HugoCascade()
    ) -> AlbumOutline? {
        if folder.hiding == nil { applyNoMedia(in: folder) }
        guard folder.hiding == nil else { return nil }
        refuseUnreadHiding(in: folder)
        // Not the other way round: ignoring videos leaves the stills.
        for still in folder.files where still.hiding == .ignored && still.kind == .picture {
            for motion in still.twins { motion.mark(.ignored) }
        }
        let index = index(of: folder)
        var matter = index.map { FrontMatter(of: $0, reporter: reporter) } ?? FrontMatter()
        let albumOrder = matter.isSigal ? matter.remove("sort")?.text : nil
        let thumbnail = matter.remove("thumbnail")?.reference(from: folder)

        matter.fields.check(known: Self.albumKeys)
        let cascade = cascade.adding(matter.fields[HugoKey.cascade])
        let kind = folder.parent == nil ? "home" : index?.stem.hasPrefix("index") == true ? "page" : "section"
        matter.fields = cascade.applied(to: matter.fields, path: folder.names, kind: kind)
        let isProse = hugo.removeLayouts(from: &matter.fields)

        let page = page(matter, file: index, album: folder, isUnlisted: isUnlisted)
        folder.hiding = page.hiding
        guard folder.hiding == nil else { return nil }

        let album = AlbumOutline(folder: folder, page: page, settings: settings.merging(matter.fields))
        album.settings.onlyListed = matter.fields[AlbumKey.onlyListed]?.flag ?? (settings.onlyListed || isProse)
        album.cover =
            matter.fields[AlbumKey.cover]?.reference(from: folder).map { .init(reference: $0) }
            ?? thumbnail.map { .init(reference: $0, isForeign: true) }
        album.readSections(matter.fields[AlbumKey.sections])
        (album.albumOrder, album.isProse) = (albumOrder, isProse)

        let prose = SidecarReader(folder: folder, includesDrafts: includesDrafts, reporter: reporter).attachSidecars()
        album.pages = prose.map { prosePage($0.matter, file: $0.file, isUnlisted: page.isUnlisted, cascade: cascade) }
        album.albums = folder.folders.compactMap {

            self.album(in: $0, settings: album.settings, isUnlisted: page.isUnlisted, cascade: cascade)
        }
        // Only now, since Hugo's order is not inherited and its resources may name files of the albums below.
        hugo.apply(matter.fields, to: album)
        addEntries(to: album)
        return album
    }

    private func addEntries(to album: AlbumOutline) {
        let listed = ManifestReader(folder: album.folder, includesDrafts: includesDrafts, reporter: reporter).entries()
        (album.entries, album.hasManifest) = (listed ?? [], listed != nil)
        guard !album.settings.onlyListed else { return }
        let listedFiles = Set(album.entries.compactMap { $0.file.map(ObjectIdentifier.init) })
        for file in album.folder.files where file.kind.isMedia && !listedFiles.contains(ObjectIdentifier(file)) {
            album.entries.append(Entry(source: .file(file)))
        }
    }

    private func prosePage(_ matter: FrontMatter, file: ContentFile, isUnlisted: Bool, cascade: HugoCascade)
        -> PageOutline
    {
        var matter = matter
        _ = hugo.removeLayouts(from: &matter.fields)
        matter.fields.check(known: Self.pageKeys)
        matter.fields = cascade.applied(to: matter.fields, path: file.folder.names + [file.stem], kind: "page")
        let page = page(matter, file: file, album: nil, isUnlisted: isUnlisted)
        if let hiding = page.hiding { file.hide(hiding) }
        return page
    }

    private func page(_ matter: FrontMatter, file: ContentFile?, album: ContentFolder?, isUnlisted: Bool) -> PageOutline
    {
        var page = PageOutline(matter, file: file, album: album, isUnlisted: isUnlisted, includesDrafts: includesDrafts)
        hugo.applyVisibility(matter.fields, to: &page, includesDrafts: includesDrafts)
        return page
    }

    private func index(of folder: ContentFolder) -> ContentFile? {
        let indexes = folder.files.filter(\.isIndex)
        func written(in language: String) -> [ContentFile] {
            indexes.filter { splitExtension(of: $0.stem).extension == language }
        }
        let plain = written(in: "")
        guard let index = plain.first ?? written(in: language.folded).first ?? indexes.first else { return nil }
        for other in indexes where other !== index {
            if plain.contains(where: { $0 === other }) {
                reporter.error(
                    at: other.location, "this folder has two index files, this and \(index.name)",
                    remedy: "merge them into one")
            } else {
                reporter.warning(
                    at: other.location, "a site has one language, so only \(index.name) is read",
                    remedy: "remove this translation")
            }
        }
        return index
    }

    /// Notepad's `index.md.txt` and Hugo's `index.html` are not read, which matters if they hide something.
    private func refuseUnreadHiding(in folder: ContentFolder) {
        for file in folder.files where file.kind == .other && file.hiding == nil {
            let isIndex = ["index", "_index"].contains(file.stem.parts(between: ".").first)
            guard ["txt", "html", "htm", "adoc", "org", "rst", "pdc"].contains(file.fileExtension),
                isIndex || file.stem.hasSuffix(".md"),
                let text = try? Disk.text(at: file.path, file: file.displayPath)
            else { continue }
            HidingKey.strayRefusal(
                in: text, at: file.location, remedy: "only a file whose name ends in .md is read, so rename it"
            ).map(reporter.add)
        }
    }

    /// An empty `.nomedia` hides its folder; another hides the names that it lists.
    private func applyNoMedia(in folder: ContentFolder) {
        for file in folder.files where file.kind == .noMedia {
            guard
                let text = reporter.attempt({ () throws(Diagnostic) in
                    try Disk.text(at: file.path, file: file.displayPath)
                })
            else { continue }
            if text.trimmed.isEmpty { folder.hiding = .hidden(by: file.location) }
            var lines = MarkdownFile.Lines(rest: Substring(text.withUnixLineEnds).utf8)
            while let name = lines.next()?.trimmed {
                if name.isEmpty { continue }
                let location = SourceLocation(file: file.displayPath, line: lines.number)
                if !folder.hide(matching: name, .hidden(by: location)) {
                    let remedy =
                        folder.suggestion(for: name, reporter: reporter)
                        ?? "remove the line, or empty the file to hide the whole folder"
                    reporter.warning(
                        at: location, "nothing here is named \(quoted(name)), so this line hides nothing",
                        remedy: remedy)
                }
            }
        }
    }
}

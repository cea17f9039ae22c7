/// An entry of an album's manifest, or a picture of its folder that has none.
package struct ItemSource: Sendable {
    package let name: ItemName
    /// Among the entries of the manifest.
    package let entry: Int?
    /// Its place in the album's grids. Nil if it is hidden, passed over or left out.
    package var rank: Int?
    /// An error about its file. A manifest that lists the file might silence that, and publish it.
    package var objection: Diagnostic?
    let file: ListedFile?

    package var isVideo: Bool { file?.kind == .video }

    /// The place for a sidecar that is for this file alone. Nil if there is one, which may be ignored.
    package var newSidecar: SourceFile? { newFile(ending: ".md") }

    /// The same for its translation.
    package func newSidecar(in language: Language) -> SourceFile? { newFile(ending: ".\(language.slug).md") }

    private func newFile(ending: String) -> SourceFile? {
        guard let file, file.folder.files(named: file.name + ending).isEmpty else { return nil }
        return SourceFile(newAt: file.displayPath + ending)
    }
}

extension AlbumSource {
    private struct Listed: Hashable {
        let name: ItemName
        let location: SourceLocation?
    }

    /// The entries of the manifest, and then the folder's other pictures by name.
    package func items() -> AlbumItems {
        let assembler = sources.assembler(for: facts.folder)
        let describer = assembler.describer(of: assembler.gate.openFolders.map { assembler.gate.content[$0] })
        var ranks = ranks(with: assembler, describer: describer)
        func rank(_ name: ItemName, at location: SourceLocation?) -> Int? {
            ranks[Listed(name: name, location: location)]?.popFirst()
        }

        var items: [ItemSource] = []
        var counts: [ItemName: Int] = [:]
        for (position, entry) in (facts.manifest ?? []).enumerated() {
            let file = sources.gate.content.tree.file(listedIn: entry)?.file
            let name = name(of: entry, listing: file)
            let occurrence = counts[name, default: 0]
            counts[name] = occurrence + 1
            let rank = entry.hiding == nil ? rank(name, at: entry.location) : nil
            items.append(ItemSource(name: name.repeated(occurrence), entry: position, rank: rank, file: file))
        }

        let errors = Dictionary(
            grouping: sources.reporter.sorted.filter { $0.severity == .error }, by: \.location?.file)
        for file in facts.folder.files(where: \.kind.isPictureOrRaw) {
            let name = ItemName.file(file.displayPath)
            guard counts[name] == nil else { continue }
            let objection = errors[file.displayPath]?.first ?? objection(toCopy: file, behind: assembler.gate)
            items.append(
                ItemSource(name: name, entry: nil, rank: rank(name, at: nil), objection: objection, file: file))
        }
        return AlbumItems(all: items, album: self, describer: describer)
    }

    private func ranks(with assembler: SiteAssembler, describer: FileDescriber) -> [Listed: ArraySlice<Int>] {
        let reporter = assembler.catalog.reporter
        let entries = Entry.all(of: facts, without: assembler.namedFiles, gate: assembler.gate, reporter: reporter)
        assembler.catalog.prepare(entries.compactMap(\.file))
        let drafts = ItemDrafter(describer: describer).drafts(of: entries, in: facts)
        let shown = SectionMaker(album: facts.album, reporter: reporter).sections(of: drafts).flatMap(\.items)

        var ranks: [Listed: ArraySlice<Int>] = [:]
        for (rank, draft) in shown.enumerated() {
            var name = ItemName.file(draft.file?.file.displayPath ?? "")
            if case .text(let text) = draft.content { name = .text(text) }
            if let object = draft.object { name = object.listedText.map { .text($0) } ?? name }
            ranks[Listed(name: name, location: draft.listedAt), default: []].append(rank)
        }
        return ranks
    }

    /// While an album is hidden, nothing says yet that one of its pictures is a copy of one that is hidden elsewhere.
    private func objection(toCopy file: ListedFile, behind gate: Gate) -> Diagnostic? {
        guard gate !== sources.gate, gate.mayHidePictures else { return nil }
        let copies = gate.samePicture.files(of: file, with: gate.copiesInOpenFolders)
        return copies.first { $0.folder != file.folder && gate.ownHiding(of: $0) != nil }.map {
            Diagnostic(
                .error, at: file.location, "this is a copy of \($0.displayPath), which is hidden", remedy: "hide it too"
            )
        }
    }

    private func name(of entry: ManifestEntry, listing file: ListedFile?) -> ItemName {
        switch entry.source {
        case .text(let text): .text(text)
        case .path(let path): .file(file?.displayPath ?? prefix + path.text)
        }
    }
}

extension ItemName {
    fileprivate func repeated(_ occurrence: Int) -> ItemName {
        switch self {
        case .file(let path, _): .file(path, occurrence: occurrence)
        case .text(let text, _): .text(text, occurrence: occurrence)
        }
    }
}

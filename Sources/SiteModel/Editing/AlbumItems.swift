/// The items of one album, and what is said of them outside their entries.
package struct AlbumItems: Sendable {
    package let all: [ItemSource]
    let album: AlbumSource
    let describer: FileDescriber

    private var gate: Gate { describer.gate }

    /// What a manifest must say to name a file of its folder. Nil if no text leads to it.
    package func reference(to item: ItemSource) -> String? {
        guard let file = item.file else { return nil }
        // A space at the start of a name would be trimmed.
        return [file.name, "./" + file.name].first { text in
            guard case .file(let found) = gate.content.tree.lookUp(text.cleaned.trimmed, from: file.folder) else {
                return false
            }
            return found == file
        }
    }

    /// The Markdown sidecars that describe this picture and no other. The one that wins comes first.
    package func sidecars(of item: ItemSource) -> [SourceFile] {
        let own = markdown(of: item).map(\.file).filter { isOwn($0, of: item) }
        guard own.isEmpty, let file = item.file else { return own.map(SourceFile.init) }
        // A RAW file that is not published has none that is read.
        return file.folder.files(named: file.name + ".md").filter { !gate.isSilenced($0) }.map(SourceFile.init)
    }

    /// The files such as `a.jpg.en.md` that translate this picture and no other.
    package func translations(of item: ItemSource) -> [(file: SourceFile, language: Language)] {
        guard let file = item.file else { return [] }
        let files = gate.content[file.folder].sidecars.translations(of: file).map(\.file)
        return files.filter { !gate.isSilenced($0) && isOwn($0, of: item) }.compactMap { sidecar in
            sidecar.translation.map { (SourceFile(sidecar), $0) }
        }
    }

    /// Whether its file is in the album's own folder.
    package func isAtHome(_ item: ItemSource) -> Bool { item.file?.folder == album.facts.folder }

    /// Whether the item would have a value for this key, if its entry and its own sidecars had none.
    package func inherits(_ key: String, _ item: ItemSource) -> Bool {
        let shared = markdown(of: item).filter { !isOwn($0.file, of: item) }
        // A position gives a place only after the other sources have been asked.
        if key == ItemField.place.name, album.sources.folder.configuration.settings.archive.indexes.contains(.map) {
            return true
        }
        let others = MetadataSource.allCases.filter { $0 != .markdownSidecar && $0 != .translation }
        return shared.contains { $0.fields.meanings[key] != nil } || says(others, key, about: item)
    }

    /// Whether the manifest of another album, the picture's own, wins over its sidecars for this key.
    package func isCorrectedAtHome(_ key: String, _ item: ItemSource) -> Bool {
        item.file?.folder != album.facts.folder && says([.homeManifest], key, about: item)
    }

    /// Where it is written that this very picture is hidden.
    package func hiding(of item: ItemSource) -> SourceLocation? { item.file.flatMap(gate.ownHiding)?.source }

    /// Without its entry.
    func placement(of item: ItemSource) -> MetadataSources.Placement {
        var placement = MetadataSources.Placement(file: item.file, album: album.facts.folder)
        if let file = item.file { placement.recorded = describer.reader.metadata(of: file) }
        return placement
    }

    private func markdown(of item: ItemSource) -> [Sidecars.Markdown] {
        guard let file = item.file else { return [] }
        return gate.content[file.folder].sidecars.markdown(of: file).filter { !gate.isSilenced($0.file) }
    }

    private func isOwn(_ sidecar: ListedFile, of item: ItemSource) -> Bool {
        sidecar.ownersOrRaws.files.allSatisfy { $0 == item.file || item.file?.twins.contains($0) == true }
    }

    private func says(_ sources: [MetadataSource], _ key: String, about item: ItemSource) -> Bool {
        let placement = placement(of: item)
        return sources.contains {
            describer.sources.statements(of: $0, about: placement, after: WrittenFields())?.meanings[key] != nil
        }
    }
}

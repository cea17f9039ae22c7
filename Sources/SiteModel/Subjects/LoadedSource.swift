/// A finished site, beside all that it was made from. What is asked of it is worked out only then.
struct LoadedSource: Sendable {
    let site: Site
    let gate: Gate
    let probes: Probes
    let metadataReader: MetadataReader
    let statics: SourceTree?

    var staticPictures: [ListedFile] {
        (statics.map(gate.openFiles) ?? []).map(\.file).filter(\.kind.isPictureOrRaw)
    }

    /// Whether the content has no picture or video, or shows none since they cannot be read.
    var hasLostAllPictures: Bool {
        guard !site.items.contains(where: { $0.picture != nil }) else { return false }
        let appearances = Appearances(in: site)
        let pictures = gate.content.tree.listings.flatMap { $0.files(where: \.kind.isPictureOrRaw) }
        guard pictures.allSatisfy({ appearances[$0].isEmpty }) else { return false }
        return pictures.isEmpty || pictures.contains(where: isUnreadable)
    }

    /// Under `exclude_tags`, such a picture is left out, though nobody has asked for that.
    func hasUnreadableKeywords(_ file: ListedFile) -> Bool {
        let facts = gate.content[file.folder]
        guard !facts.album.settings.excludedTags.isEmpty, !gate.isHiddenByName(file) else { return false }
        return facts.sidecars.xmp(of: file).contains { (try? probes.readXMP($0).get()) == nil }
    }

    func isUnreadable(_ file: ListedFile) -> Bool {
        if case .failure = probes.finding(for: file) { true } else { false }
    }
}

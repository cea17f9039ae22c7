/// What sigal's bare headers mean for a page or an item.
///
/// Any key may stand in one, and sigal hands them all to its templates. So a key that gridsite has
/// learnt since its first release is still only a param there.
struct SigalAdapter: Sendable {
    private static let laterPageKeys =
        [
            InheritedKey.noindex, .minRating, .excludeTags, .raw, .metadataEncoding, .images, .copyright, .license,
            .watermark, .itemPages, .albumSort, .download, .selectionLimit, .sendTo, .deepZoom, .requirePassword,
        ].map(\.rawValue) + [PageKey.hero, .story, .aliases].map(\.rawValue)
        + [AlbumKey.publicCover, .query, .allItems].map(\.rawValue)
    private static let laterItemKeys = ItemField.written.filter { $0.key != .original }.map(\.name)

    /// Whether `sigal.conf.py` is there.
    let hasSettings: Bool

    func adapt(album matter: inout FrontMatter, in folder: Listing, to album: inout AdaptedAlbum) {
        if matter.isBare { album.albumOrder = matter.fields.remove("sort")?.text }
        if let thumbnail = matter.fields.remove("thumbnail")?.reference(from: folder) {
            album.covers.append(NamedCover(reference: thumbnail, origin: .foreign))
        }
        keepAsParams(&matter, known: FolderReader.albumKeys)
    }

    func adapt(page matter: inout FrontMatter) {
        keepAsParams(&matter, known: FolderReader.proseKeys)
        if matter.isBare { _ = matter.fields.remove(AlbumKey.cover.rawValue) }
    }

    private func keepAsParams(_ matter: inout FrontMatter, known: [String]) {
        guard matter.isBare else { return }
        for line in matter.fields.all
        where PageKey(rawValue: line.name) == nil || Self.laterPageKeys.contains(line.name) {
            matter.params[line.name] = line.node.param
            let isRead = known.contains(line.name) && !Self.laterPageKeys.contains(line.name)
            if !isRead { check(param: line, in: .settings) }
        }
        matter.fields.all.removeAll { Self.laterPageKeys.contains($0.name) }
    }

    func adapt(sidecar matter: inout FrontMatter) -> WrittenFields {
        var fields = WrittenFields()
        guard matter.isBare else { return fields }
        let author = matter.fields.remove("author")
        fields.set(.credit, to: author?.text.map { .ready(.text($0)) }, from: author?.origin)
        var params: [String: Param] = [:]
        for line in matter.fields.all {
            let isOurs = ItemKey.withFields.contains(line.name) && !Self.laterItemKeys.contains(line.name)
            guard !isOurs else { continue }
            params[line.name] = line.node.param
            check(param: line, in: .key)
        }
        matter.fields.all.removeAll { Self.laterItemKeys.contains($0.name) }
        if !params.isEmpty { fields[.params] = .ready(.params(params)) }
        return fields
    }

    /// Without sigal's settings, the header is as likely front matter that has lost its fence.
    private func check(param line: Field, in place: WishPlace) {
        let reporter = line.file.reporter
        let isOwnKey = Wish.allCases.contains { $0.key == line.name }
        if let wish = line.wish(in: hasSettings && !isOwnKey ? .column : place) {
            let cause = "in sigal's header, this line is only a param, and would \(wish.failure)"
            return reporter.add(
                .unmetWish(at: line.location, cause, advice: wish.advice(), escape: "give the key another name"))
        }
        guard !hasSettings, !HugoKey.accepted.contains(line.name) else { return }
        var note = Diagnostic(
            .note, at: line.location, "with no lines of --- around it, the key \(quoted(line.name)) is not followed",
            remedy: "put a line of --- above the keys and another below them")
        note.isAboutUnknownKey = true
        reporter.add(note)
    }
}

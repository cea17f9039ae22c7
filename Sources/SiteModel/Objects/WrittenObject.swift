import MediaModel

/// What an entry of a manifest says beyond one picture, video or text. Few entries have any, so it is kept out of line.
final class WrittenObject: Sendable {
    /// What the entry's own files are, if its key says so.
    let kind: AssetKind?
    /// Its text is the title of something that has no picture here.
    let isRecord: Bool
    let webAddress: String?
    let views: [ManifestEntry]
    /// The id of the row that it is a view of.
    let parent: Reference?
    let poster: Reference?
    let subtitles: Reference?
    /// A text, or the name of a file.
    let transcript: Reference?

    /// Nil if there is nothing to say. `keys` are only those that the site has left to gridsite.
    init?(
        _ keys: Fields, kind: AssetKind?, isRecord: Bool, webAddress: String?, views: [ManifestEntry],
        in folder: Listing
    ) {
        func reference(_ field: ItemField) -> Reference? { keys.named(field.name)?.tolerant.reference(from: folder) }
        self.kind = kind
        self.isRecord = isRecord
        self.webAddress = webAddress
        self.views = views
        parent = reference(.parent)
        poster = reference(.poster)
        subtitles = reference(.subtitles)
        transcript = reference(.transcript)
        if kind == nil, !isRecord, views.isEmpty, parent == nil, transcript == nil, companions.isEmpty { return nil }
    }

    /// The files that go with its asset. A transcript that is a text names none.
    var companions: [Reference] { [poster, subtitles, transcriptFile].compactMap { $0 } }

    var transcriptFile: Reference? {
        guard let transcript, !transcript.text.utf8.contains(10) else { return nil }
        let ending = splitExtension(of: transcript.text.folded).extension
        return ["txt", "text", "md", "markdown", "vtt", "srt"].contains(ending) ? transcript : nil
    }
}

extension String {
    /// Whether all of it is one address on the web.
    var isWebAddress: Bool {
        guard utf8.first.map({ $0 | 0x20 }) == UInt8(ascii: "h") else { return false }
        let isOfWeb = ["https://", "http://"].contains { folded.hasPrefix($0) && count > $0.count }
        return isOfWeb && !utf8.contains { $0 < 0x20 } && !contains("; ") && !folded.contains(";http")
    }
}

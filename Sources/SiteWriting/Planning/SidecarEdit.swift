import SiteModel

/// One key of a Markdown sidecar. Its caption is its text, unless the front matter has that.
struct SidecarEdit {
    let file: SourceFile
    private let key: String
    private let text: MarkdownText
    private let reader: TextReader
    private let written: KeyOfItem
    /// That of its text.
    private let language: Language

    /// `language` is that of a file such as `a.jpg.en.md`.
    init(_ file: SourceFile, key: String, in draft: Draft, reader: TextReader, language: Language? = nil)
        throws(Refusal)
    {
        (self.file, self.key, self.reader) = (file, key, reader)
        self.language = language ?? reader.languages.own
        text = try draft.markdown(file)
        written = KeyOfItem(key, in: text.value, reader: reader, language: language)
    }

    var givesKey: Bool { written.name != nil || isInBody }

    var obstacle: Refusal? { isInBody ? nil : text.obstacle(at: [.key(written.name ?? key)]) }

    private var isInBody: Bool { key == "caption" && !text.body.isEmpty }

    func value(in language: Language) -> Value? {
        guard isInBody else { return written.value(in: language) }
        return language == self.language ? .text(text.body) : nil
    }

    /// Null removes the key, and the file if nothing else is in it.
    func set(_ value: Value, in draft: inout Draft) throws(Refusal) {
        var written = written
        if key == "caption", !written.isWritten || isInBody, let caption = value.spelling, !caption.isEmpty {
            return try write(written.keys, body: caption, in: &draft)
        }
        written.set(value)
        try write(written.keys, body: isInBody ? "" : text.body, in: &draft)
    }

    func set(_ translation: ItemTranslation, in draft: inout Draft) throws(Refusal) {
        guard translation.language != language else { return try set(translation.whole, in: &draft) }
        var written = written
        written.set(translation)
        try write(written.keys, body: text.body, in: &draft)
    }

    private func write(_ keys: Value, body: String, in draft: inout Draft) throws(Refusal) {
        let withKeys = try MarkdownText(text.rewritten(as: keys), file: file.path, reader: reader)
        let bytes = try withKeys.rewritten(withBody: body)
        let isEmpty = try MarkdownText(bytes, file: file.path, reader: reader).isEmpty
        try draft.write(isEmpty ? nil : bytes, to: file)
    }
}

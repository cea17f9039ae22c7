/// A Markdown file of the content, read.
struct FrontMatter: Sendable {
    var fields = Fields([])
    var body: Reference?
    var bodyOrigin: Origin?
    /// True for `Key: value` lines that have no fence.
    var isBare = false
    /// What an adapter hands to the templates, beside the key `params`.
    var params: [String: Param] = [:]

    init() {}

    /// Empty if the file cannot be read, which is reported.
    init(of file: ListedFile, adapters: Adapters, reporter: Reporter) {
        let name = file.displayPath
        let markdown = reporter.attempt { () throws(Diagnostic) in
            try MarkdownFile(file.text(), file: name, bareHeader: adapters.bareHeader)
        }
        guard let markdown else { return }
        isBare = markdown.hasBareHeader
        let text = TextFile(
            name: name, root: markdown.header, offsets: markdown.offsets, languages: file.folder.languages,
            reporter: reporter, isBareHeader: isBare)
        let header = text.field(named: "front matter")
        // Asked for its fields, a header that is no map reports that.
        fields = header.node.entries == nil ? header.fields(known: []) : Fields(header.unchecked)

        let start = SourceLocation(file: name, line: markdown.bodyLine)
        let strays = StrayWishes(start: start, isIndex: file.isIndex, isWholeFile: markdown.bodyLine == 1)
        if let refusal = strays.refusal(in: markdown.body) { reporter.add(refusal) }
        if !markdown.body.trimmed.isEmpty {
            body = Reference(text: markdown.body, location: start, folder: file.folder)
            bodyOrigin = Origin(file: name, bytes: markdown.bodyBytes)
        }
    }
}

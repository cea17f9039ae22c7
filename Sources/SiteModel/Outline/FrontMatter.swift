/// A Markdown file of the content, read.
struct FrontMatter {
    var fields = Fields([])
    var body: Reference?
    var isSigal = false

    init() {}

    /// Empty if the file cannot be read, which is reported.
    init(of file: ContentFile, reporter: Reporter) {
        let name = file.displayPath
        guard
            let markdown = reporter.attempt({ () throws(Diagnostic) in
                try MarkdownFile(Disk.text(at: file.path, file: name), file: name)
            })
        else { return }
        isSigal = markdown.hasSigalHeader
        let header = TextFile(name: name, root: markdown.header, reporter: reporter, isSigalHeader: isSigal).field(
            named: "front matter")
        fields = header.node.entries == nil ? header.fields(known: []) : Fields(header.unchecked)
        let remedy =
            "start the file with a line of ---, the keys and another ---; to show this line, put it in backticks"
        HidingKey.strayRefusal(
            in: markdown.body, at: SourceLocation(file: name, line: markdown.bodyLine), remedy: remedy
        ).map(reporter.add)
        if !markdown.body.trimmed.isEmpty {
            body = Reference(
                text: markdown.body, location: SourceLocation(file: name, line: markdown.bodyLine), folder: file.folder)
        }
    }

    /// Takes a key out, for one that only another generator has.
    mutating func remove(_ name: String) -> Field? {
        fields.all.firstIndex { $0.name == name }.map { fields.all.remove(at: $0) }.flatMap {
            $0.node.isNull ? nil : $0
        }
    }
}

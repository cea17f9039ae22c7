/// A Markdown file, split into its front matter and its text.
struct MarkdownFile {
    var header = Node(.null, line: 1)
    /// True for `Key: value` lines that have no fence.
    var hasBareHeader = false
    var body: String
    var bodyLine = 1

    /// `bareHeader` is given the first line and those after it, and takes as many as are a header.
    init(
        _ text: String, file: String, bareHeader: (String, inout Lines) -> [Node.Entry]?
    ) throws(Diagnostic) {
        body = text.withUnixLineEnds
        var lines = Lines(rest: Substring(body).utf8)
        var first = lines.next()
        while first?.isEmpty == true { first = lines.next() }
        guard let first else { return }
        let location = SourceLocation(file: file, line: lines.number)
        try Self.refuseOtherFormats(firstLine: first, at: location)

        if Self.isFence(first) {
            let (start, firstLine) = (lines.rest, lines.number + 1)
            var end = start.startIndex
            while true {
                guard let line = lines.next() else {
                    throw Diagnostic(
                        .error, at: location, "the front matter never ends", remedy: "close it with a line of ---")
                }
                if Self.isFence(line) || line == "..." { break }
                end = lines.rest.startIndex
            }
            let yaml = String(Substring(start[..<end]))
            try checkWishes(inYAML: yaml, file: file, firstLine: firstLine)
            header = try YAMLParser.parse(yaml, file: file, firstLine: firstLine)
        } else if let entries = bareHeader(first, &lines) {
            header = try Node.map(entries, line: 1, file: file)
            hasBareHeader = true
        } else {
            return
        }
        (body, bodyLine) = (String(Substring(lines.rest)), lines.number + 1)
    }

    private static func isFence(_ line: String) -> Bool { line.utf8.count >= 3 && line.utf8.allSatisfy { $0 == 0x2d } }

    /// Shown as prose, such front matter would be published, and whatever it hides with it.
    private static func refuseOtherFormats(firstLine: String, at location: SourceLocation) throws(Diagnostic) {
        let line = firstLine.trimmed
        let isJSON = line == "{" || line.hasPrefix("{\"") || line.hasPrefix("{ \"")
        if line.hasPrefix("+++") || isJSON || line == "---toml" {
            throw Diagnostic(
                .error, at: location, "this front matter is \(isJSON ? "JSON" : "TOML"), and gridsite reads only YAML",
                remedy:
                    "write it as key: value between two lines of --- (\"hugo convert toYAML\" converts a whole site)")
        }
        if line.hasPrefix("{\\rtf") {
            throw Diagnostic(
                .error, at: location, "this file was saved as rich text, so none of its settings can be read",
                remedy: "save it again as plain text (in TextEdit, choose Format and then Make Plain Text)")
        }
        if !isFence(firstLine), line.hasPrefix("---"), isFence(line) || line.contains(":") {
            throw Diagnostic(
                .error, at: location, "this looks like the start of front matter",
                remedy: "put --- alone on its line, with no space before it")
        }
    }

    /// Lines less their trailing spaces, without a copy of the whole text.
    struct Lines {
        var rest: Substring.UTF8View
        var number = 0

        mutating func next() -> String? {
            guard !rest.isEmpty else { return nil }
            let end = rest.firstIndex(of: 10) ?? rest.endIndex
            var line = rest[..<end]
            while line.last == 32 || line.last == 9 { line = line.dropLast() }
            rest = rest[end...].dropFirst()
            number += 1
            return String(decoding: line, as: UTF8.self)
        }
    }
}

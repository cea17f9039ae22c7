/// A Markdown file, split into its front matter and its text.
struct MarkdownFile {
    var header = Node(.null, line: 1)
    /// True for `Key: value` lines that have no fence.
    var hasBareHeader = false
    var body: String
    var bodyLine = 1
    /// Where the text starts, and how the bytes of this and of the header count in the file.
    private var bodyStart = 0
    let offsets: ByteOffsets

    var bodyBytes: Range<Int> { offsets.inFile(bodyStart..<bodyStart + body.utf8.count) }

    /// `bareHeader` is given the first line and those after it, and takes as many as are a header.
    init(
        _ source: SourceText, file: String, bareHeader: (String, inout Lines) -> [Node.Entry]?
    ) throws(Diagnostic) {
        let unix = source.withUnixLineEnds
        (body, offsets) = (unix.text, unix.offsets)
        var lines = Lines(rest: Substring(body).utf8)
        var first = lines.next()
        while first?.isEmpty == true { first = lines.next() }
        guard let first else { return }
        let location = SourceLocation(file: file, line: lines.number)
        try Self.refuseOtherFormats(firstLine: first, at: location)

        if Self.isFence(first) {
            let (start, firstLine, firstByte) = (lines.rest, lines.number + 1, lines.offset)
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
            header = try YAMLParser.parse(yaml, file: file, firstLine: firstLine, firstByte: firstByte)
        } else if let entries = bareHeader(first, &lines) {
            header = try Node.map(entries, line: 1, file: file)
            hasBareHeader = true
        } else {
            return
        }
        (body, bodyLine, bodyStart) = (String(Substring(lines.rest)), lines.number + 1, lines.offset)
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
        /// Of the rest, in bytes.
        private(set) var offset = 0
        /// Where the last line that was given ends.
        private(set) var lineEnd = 0

        mutating func next() -> String? {
            guard !rest.isEmpty else { return nil }
            let end = rest.firstIndex(of: 10) ?? rest.endIndex
            var line = rest[..<end]
            while line.last == 32 || line.last == 9 { line = line.dropLast() }
            lineEnd = offset + line.count
            offset += rest[..<end].count + (end == rest.endIndex ? 0 : 1)
            rest = rest[end...].dropFirst()
            number += 1
            return String(decoding: line, as: UTF8.self)
        }
    }
}

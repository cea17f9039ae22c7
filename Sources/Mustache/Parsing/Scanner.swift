/// Finds a template's tags and pairs them. Every syntax error is found here.
struct Scanner {
    /// The parser recurses once per level.
    static let deepestNesting = 64

    let source: Source
    private var opening = Array("{{".utf8)
    private var closing = Array("}}".utf8)
    private var position = 0
    private var line = 1

    init(source: Source) { self.source = source }

    mutating func tags() throws(TemplateError) -> [Tag] {
        var tags: [Tag] = []
        var open: [Int] = []
        while let tag = try nextTag(index: tags.count) {
            if tag.kind.needsEnd { open.append(tags.count) }
            guard open.count <= Self.deepestNesting else {
                throw error("tags are nested more than \(Self.deepestNesting) deep", at: tag.line)
            }
            if tag.kind == .end {
                guard let index = open.popLast() else {
                    throw error("\(tag.spelling) ends nothing; remove it, or add {{#\(tag.name)}}", at: tag.line)
                }
                let start = tags[index]
                guard start.name == tag.name else {
                    let remedy = "end that first, with {{/\(start.name)}}"
                    throw error(
                        "\(tag.spelling) does not match \(start.spelling) on line \(start.line); \(remedy)",
                        at: tag.line)
                }
                tags[index].endIndex = tags.count
            }
            tags.append(tag)
        }
        if let tag = open.last.map({ tags[$0] }) {
            throw error("\(tag.spelling) never ends; add {{/\(tag.name)}}", at: tag.line)
        }
        return tags
    }

    private mutating func nextTag(index: Int) throws(TemplateError) -> Tag? {
        guard let start = source.find(opening, from: position) else { return nil }
        advance(to: start)
        let signIndex = start + opening.count
        let signed = source.bytes[signIndex...].first.flatMap { Tag.Kind(rawValue: Character(Unicode.Scalar($0))) }
        let kind = signed ?? .variable
        let contentStart = signed == nil ? signIndex : signIndex + 1
        let terminator = Array(kind.closingSign.utf8) + closing
        let unclosed = { [self] in error("this tag is not closed; add \(text(terminator[...]))", at: line) }
        guard let contentEnd = source.find(terminator, from: contentStart) else { throw unclosed() }

        let content = source.bytes[contentStart..<contentEnd]
        let words = content.split(whereSeparator: \.isWhitespace)
        switch kind {
        case .comment:
            break
        case .delimiters:
            guard words.count == 2 else { throw error("give two delimiters, as in {{=<% %>=}}", at: line) }
            (opening, closing) = (Array(words[0]), Array(words[1]))
        default:
            if let next = source.find(opening, from: contentStart), next < contentEnd { throw unclosed() }
            guard !words.isEmpty else { throw error("this tag has no name", at: line) }
            guard words.count == 1 else {
                let name = words.map(text).joined(separator: " ")
                throw error("\"\(name)\" is not a name; a tag holds one name, with no spaces or arguments", at: line)
            }
        }
        let end = contentEnd + terminator.count
        defer { advance(to: end) }
        return Tag(kind: kind, name: words.first.map(text) ?? "", range: start..<end, line: line, endIndex: index)
    }

    private mutating func advance(to index: Int) {
        line += source.bytes[position..<index].count { $0 == .newline }
        position = index
    }

    private func text(_ bytes: ArraySlice<UInt8>) -> String { String(decoding: bytes, as: UTF8.self) }

    private func error(_ cause: String, at line: Int) -> TemplateError {
        TemplateError(name: source.name, line: line, cause: cause)
    }
}

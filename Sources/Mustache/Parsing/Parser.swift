/// Builds the tree from paired tags, by the specification's rules for standalone lines and indentation.
struct Parser {
    let source: Source
    let tags: [Tag]

    /// How many leading blanks each line loses: the indentation of the enclosing block.
    var margin = 0

    func nodes() -> [Node] { nodes(in: 0..<source.bytes.count, tags: tags.indices) }

    private func nodes(in range: Range<Int>, tags indices: Range<Int>) -> [Node] {
        var nodes: [Node] = []
        var position = range.lowerBound
        for index in outermost(indices) {
            let (node, extent) = parse(index)
            nodes += lines(from: position, to: extent.lowerBound)
            if let node { nodes.append(node) }
            position = extent.upperBound
        }
        return nodes + lines(from: position, to: range.upperBound)
    }

    /// The node for a tag with all that it encloses, and the bytes that it replaces.
    private func parse(_ index: Int) -> (Node?, Range<Int>) {
        let tag = tags[index]
        let end = tags[tag.endIndex]
        let opening = source.standaloneLines(around: tag.range) ?? tag.range
        let closing = source.standaloneLines(around: end.range) ?? end.range
        let extent = opening.lowerBound..<closing.upperBound

        switch tag.kind {
        case .variable, .unescaped, .tripleBraced:
            return (.variable(tag.path, isEscaped: tag.kind == .variable), tag.range)
        case .comment, .delimiters, .end:
            return (nil, extent)
        case .section, .inverted:
            let body = nodes(in: opening.upperBound..<closing.lowerBound, tags: inside(index))
            let section = Node.Section(path: tag.path, isInverted: tag.kind == .inverted, body: body, place: place(tag))
            return (.section(section), extent)
        case .block:
            return (.block(block(index, from: opening.upperBound, to: closing.lowerBound)), extent)
        case .partial, .parent:
            let whole = tag.range.lowerBound..<end.range.upperBound
            let lines = source.standaloneLines(around: whole)
            let inclusion = Node.Inclusion(
                name: tag.name, arguments: outermost(inside(index)).compactMap(argument),
                indentation: lines.map { indentation(source.blanks(at: $0.lowerBound)) } ?? [], place: place(tag))
            return (.inclusion(inclusion), lines ?? whole)
        }
    }

    /// A block inside a parent tag. Text around it is ignored, so only the inner side of each tag must be clear.
    private func argument(_ index: Int) -> Node.Block? {
        guard tags[index].kind == .block else { return nil }
        let start = tags[index].range.upperBound
        let end = tags[tags[index].endIndex].range.lowerBound
        return block(index, from: source.clearEnd(after: start) ?? start, to: source.clearStart(before: end) ?? end)
    }

    private func block(_ index: Int, from start: Int, to end: Int) -> Node.Block {
        let tag = tags[index]
        let firstLine = source.startsLine(at: start) ? start : source.clearStart(before: tag.range.lowerBound)
        let blanks = firstLine.map(source.blanks) ?? start..<start
        let inner = Parser(source: source, tags: tags, margin: max(margin, blanks.count))
        return Node.Block(
            name: tag.name, body: inner.nodes(in: start..<end, tags: inside(index)),
            indentation: indentation(blanks), place: place(tag))
    }

    private func lines(from start: Int, to end: Int) -> [Node] {
        var lines: [Node] = []
        var position = start
        while position < end {
            let lineEnd = source.bytes[position..<end].firstIndex(of: .newline).map { $0 + 1 } ?? end
            let dropped = source.startsLine(at: position) ? min(margin, source.blanks(at: position).count) : 0
            let line = source.bytes[position..<lineEnd].dropFirst(dropped)
            if !line.isEmpty { lines.append(.text(Array(line))) }
            position = lineEnd
        }
        return lines
    }

    private func outermost(_ indices: Range<Int>) -> [Int] {
        guard let first = indices.first else { return [] }
        return Array(sequence(first: first) { tags[$0].endIndex + 1 }.prefix(while: indices.contains))
    }

    private func inside(_ index: Int) -> Range<Int> { (index..<tags[index].endIndex).dropFirst() }

    private func indentation(_ blanks: Range<Int>) -> [UInt8] { Array(source.bytes[blanks].dropFirst(margin)) }

    private func place(_ tag: Tag) -> Place { Place(template: source.name, line: tag.line) }
}

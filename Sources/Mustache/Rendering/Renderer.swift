/// One rendering of one template.
struct Renderer {
    private(set) var output = Output()
    private let templates: [String: Template]
    private let limits: RenderLimits
    private var context: [Value]

    /// The blocks passed to the enclosing parents, outermost first, which is the one that wins.
    private var arguments: [Node.Block] = []
    private var depth = 0
    private var steps = 0

    init(templates: [String: Template], limits: RenderLimits, context: [Value]) {
        self.templates = templates
        self.limits = limits
        self.context = context
    }

    mutating func render(_ nodes: [Node], from place: Place) throws(TemplateError) {
        depth += 1
        defer { depth -= 1 }
        steps += nodes.count + 1
        guard depth <= limits.depth else {
            throw place.error("templates are nested more than \(limits.depth) deep; does one include itself?")
        }
        guard steps <= limits.steps else {
            throw place.error("rendering takes more than \(limits.steps) steps; is a list repeated inside itself?")
        }
        for node in nodes {
            switch node {
            case .text(let line): output.write(line: line)
            case .variable(let path, let isEscaped): write(lookUp(path), isEscaped: isEscaped)
            case .section(let section): try render(section)
            case .inclusion(let inclusion): try render(inclusion)
            case .block(let block): try render(block)
            }
            guard output.bytes.count <= limits.bytes else {
                throw place.error("the output is over \(limits.bytes) bytes; is a list repeated inside itself?")
            }
        }
    }

    private mutating func write(_ value: Value, isEscaped: Bool) {
        switch value {
        case .text(let text): output.write(text, isEscaped: isEscaped)
        case .flag(let flag): output.write(String(flag), isEscaped: false)
        case .null, .list, .object: output.write("", isEscaped: false)
        }
    }

    private mutating func render(_ section: Node.Section) throws(TemplateError) {
        let value = lookUp(section.path)
        guard value.isPresent != section.isInverted else { return }
        if section.isInverted {
            try render(section.body, from: section.place)
        } else if case .list(let list) = value {
            for element in list { try render(section, with: element) }
        } else {
            try render(section, with: value)
        }
    }

    private mutating func render(_ section: Node.Section, with value: Value) throws(TemplateError) {
        context.append(value)
        try render(section.body, from: section.place)
        context.removeLast()
    }

    private mutating func render(_ inclusion: Node.Inclusion) throws(TemplateError) {
        guard let template = templates[inclusion.name] else { return }
        arguments += inclusion.arguments
        try render(template.nodes, indented: inclusion.indentation, from: inclusion.place)
        arguments.removeLast(inclusion.arguments.count)
    }

    private mutating func render(_ block: Node.Block) throws(TemplateError) {
        let filling = arguments.first { $0.name == block.name } ?? block
        try render(filling.body, indented: block.indentation, from: filling.place)
    }

    private mutating func render(_ nodes: [Node], indented blanks: [UInt8], from place: Place) throws(TemplateError) {
        output.indentation += blanks
        try render(nodes, from: place)
        output.indentation.removeLast(blanks.count)
    }

    /// The first key is sought in every enclosing section; the others only in what it names.
    private func lookUp(_ path: Path) -> Value {
        guard let first = path.first else { return context.last ?? .null }
        for scope in context.reversed() {
            guard let value = scope[first] else { continue }
            return path.dropFirst().reduce(value) { $0[$1] ?? .null }
        }
        return .null
    }
}

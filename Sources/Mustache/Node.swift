/// A piece of a parsed template.
enum Node: Sendable {
    /// At most one line, so that indentation can go between any two.
    case text([UInt8])
    case variable(Path, isEscaped: Bool)
    indirect case section(Section)
    indirect case inclusion(Inclusion)
    indirect case block(Block)

    struct Section {
        let path: Path
        let isInverted: Bool
        let body: [Node]
        let place: Place
    }

    /// A parent, or a partial, which is a parent with no blocks to pass.
    struct Inclusion {
        let name: String
        let arguments: [Block]
        let indentation: [UInt8]
        let place: Place
    }

    /// The body has lost the indentation of where it was written, and gains that of the block that it fills.
    struct Block {
        let name: String
        let body: [Node]
        let indentation: [UInt8]
        let place: Place
    }
}

extension Node {
    var variableNames: [String] {
        switch self {
        case .text: []
        case .variable(let path, _): path
        case .section(let section): section.path + section.body.flatMap(\.variableNames)
        case .inclusion(let inclusion): inclusion.arguments.flatMap(\.body).flatMap(\.variableNames)
        case .block(let block): block.body.flatMap(\.variableNames)
        }
    }
}

/// The keys of a dotted name; none for `{{.}}`.
typealias Path = [String]

struct Place {
    let template: String
    let line: Int

    func error(_ cause: String) -> TemplateError { TemplateError(name: template, line: line, cause: cause) }
}

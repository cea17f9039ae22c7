/// An XML document as plain values, without its comments, processing instructions or document type.
struct XMLTree {
    struct Attribute {
        var namespace: String
        var name: String
        var value: String
    }

    enum Node {
        case element(Element)
        case text(String)
    }

    struct Element {
        var namespace: String
        var name: String
        var attributes: [Attribute]
        var content: [Node]

        var children: [Element] { content.compactMap { if case .element(let child) = $0 { child } else { nil } } }
        var text: String { content.compactMap { if case .text(let text) = $0 { text } else { nil } }.joined() }
        var selfAndDescendants: [Element] { [self] + children.flatMap(\.selfAndDescendants) }
    }

    var root: Element
    /// Whether it names a style sheet or an entity in another file.
    var refersOutside: Bool
}

/// One `{{…}}` of a template.
struct Tag {
    /// Each kind's raw value is the sign that follows the opening delimiter.
    enum Kind: Character {
        case variable = " "
        case unescaped = "&"
        case tripleBraced = "{"
        case section = "#"
        case inverted = "^"
        case end = "/"
        case comment = "!"
        case partial = ">"
        case parent = "<"
        case block = "$"
        case delimiters = "="

        var needsEnd: Bool { self == .section || self == .inverted || self == .parent || self == .block }

        /// What comes just before the closing delimiter.
        var closingSign: String { self == .tripleBraced ? "}" : self == .delimiters ? "=" : "" }
    }

    let kind: Kind
    let name: String
    let range: Range<Int>
    let line: Int

    /// The index of the tag that ends this one; its own index if it needs none.
    var endIndex: Int

    var path: Path { name == "." ? [] : name.split(separator: ".", omittingEmptySubsequences: false).map(String.init) }

    /// How messages name the tag, whatever the delimiters are.
    var spelling: String { "{{\(kind.rawValue)\(name)}}" }
}

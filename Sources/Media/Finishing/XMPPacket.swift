/// Writes XMP.
enum XMPPacket {
    /// Nil if there is nothing to say.
    static func bytes(of descriptions: [String]) -> [UInt8]? {
        guard !descriptions.isEmpty else { return nil }
        let graph = "<rdf:RDF xmlns:rdf=\"\(XMP.Namespace.rdf)\">\(descriptions.joined())</rdf:RDF>"
        return Array("<x:xmpmeta xmlns:x=\"adobe:ns:meta/\">\(graph)</x:xmpmeta>".utf8)
    }

    static func description(attributes: [(String, String)], contents: String) -> String {
        let written = attributes.map { " \($0)=\"\(escaped($1))\"" }.joined()
        return "<rdf:Description rdf:about=\"\"\(written)>\(contents)</rdf:Description>"
    }

    /// A property whose value is an ordered list.
    static func sequence(_ name: String, of values: [String]) -> String {
        let items = values.map { "<rdf:li>\(escaped($0))</rdf:li>" }
        return "<\(name)><rdf:Seq>\(items.joined())</rdf:Seq></\(name)>"
    }

    /// A property that could have a text for each language.
    static func alternative(_ name: String, _ text: String) -> String {
        "<\(name)><rdf:Alt><rdf:li xml:lang=\"x-default\">\(escaped(text))</rdf:li></rdf:Alt></\(name)>"
    }

    private static func escaped(_ text: String) -> String {
        text.unicodeScalars.map { scalar in
            switch scalar {
            case "&": "&amp;"
            case "<": "&lt;"
            case ">": "&gt;"
            case "\"": "&quot;"
            // XML has no way to hold these.
            case "\0"..<" ", "\u{fffe}", "\u{ffff}": " "
            default: String(scalar)
            }
        }.joined()
    }
}

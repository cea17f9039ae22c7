/// Text with `{name}` holes, split once so that filling it in for every item is cheap.
struct Phrase: Sendable {
    private enum Piece {
        case text(String)
        case hole(String)
    }

    private var pieces: [Piece] = []

    init(_ source: String) {
        var rest = source.utf8[...]
        while let close = rest.firstIndex(of: UInt8(ascii: "}")) {
            let end = rest.index(after: close)
            if let open = rest[..<close].lastIndex(of: UInt8(ascii: "{")) {
                pieces.append(.text(String(decoding: rest[..<open], as: UTF8.self)))
                pieces.append(.hole(String(decoding: rest[open..<close].dropFirst(), as: UTF8.self)))
            } else {
                pieces.append(.text(String(decoding: rest[..<end], as: UTF8.self)))
            }
            rest = rest[end...]
        }
        pieces.append(.text(String(decoding: rest, as: UTF8.self)))
    }

    /// A hole with no value stays as it was written. Values are never searched for holes.
    func filled(with value: (String) -> String?) -> String {
        var result = ""
        for piece in pieces {
            switch piece {
            case .text(let text): result += text
            case .hole(let name): result += value(name) ?? "{\(name)}"
            }
        }
        return result
    }
}

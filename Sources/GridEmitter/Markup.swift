/// Text gathered as UTF-8. Every tile is written to its page and to each preview, in many small pieces, and a `String`
/// takes several times as long to grow.
struct Markup {
    private(set) var bytes: [UInt8] = []

    init(capacity: Int) { bytes.reserveCapacity(capacity) }

    var text: String { String(decoding: bytes, as: UTF8.self) }

    static func += (markup: inout Markup, piece: String) {
        var piece = piece
        piece.withUTF8 { markup.bytes.append(contentsOf: $0) }
    }

    /// The six digits of a colour 0xRRGGBB.
    mutating func append(hex colour: UInt32) {
        for shift in stride(from: 20, through: 0, by: -4) {
            let digit = UInt8(colour >> shift & 15)
            bytes.append(digit + (digit < 10 ? UInt8(ascii: "0") : UInt8(ascii: "a") - 10))
        }
    }
}

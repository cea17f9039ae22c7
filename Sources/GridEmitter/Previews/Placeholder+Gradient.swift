import MediaModel

extension Placeholder {
    /// Each colour is in the middle of its strip.
    private static let stopStarts = ["0.13", "0.38", "0.63", "0.88"].map {
        Array(##"<stop offset="\##($0)" stop-color="#"##.utf8)
    }
    private static let hexDigits = Array("0123456789abcdef".utf8)

    /// Written as bytes, since every tile has one in its page and in each preview.
    func gradient(id: String) -> String {
        var svg: [UInt8] = []
        svg.reserveCapacity(256)
        svg += #"<linearGradient id=""#.utf8
        svg += id.utf8
        svg += #"" x2="0" y2="1">"#.utf8
        for (start, colour) in zip(Self.stopStarts, colours) {
            svg += start
            for shift in stride(from: 20, through: 0, by: -4) { svg.append(Self.hexDigits[Int(colour >> shift & 15)]) }
            svg += #""/>"#.utf8
        }
        svg += "</linearGradient>".utf8
        return String(decoding: svg, as: UTF8.self)
    }
}

import MediaModel

extension Placeholder {
    private static let offsets = [".125", ".375", ".625", ".875"]

    /// A gradient with a stop in the middle of each strip. The id must be unique in the page.
    func svg(id: String) -> String {
        var svg = ""
        svg.reserveCapacity(360)
        svg += #"<svg class="placeholder" aria-hidden="true"><linearGradient x2="0" y2="1" id=""#
        svg += id
        svg += #"">"#
        for (offset, colour) in zip(Self.offsets, colours) {
            svg += #"<stop offset=""#
            svg += offset
            svg += ##"" stop-color="#"##
            svg += String(unsafeUninitializedCapacity: 6) { digits in
                for index in 0..<6 { digits[index] = hexDigit(UInt8(colour >> (20 - 4 * index) & 15)) }
                return 6
            }
            svg += #""/>"#
        }
        svg += ##"</linearGradient><rect width="100%" height="100%" fill="url(#"##
        svg += id
        svg += #")"/></svg>"#
        return svg
    }
}

/// A box of the ISO base media format, of which HEIF, JPEG XL, MP4 and Canon's CR3 are made.
struct Box {
    let type: String
    /// Both are offsets in the whole source.
    let whole: Range<Int>
    let body: Range<Int>

    /// No real file has more in one parent.
    private static let mostBoxes = 1 << 16

    /// Those in a stretch of the source, as far as they are whole.
    static func all(in source: some ByteSource, within stretch: Range<Int>? = nil) -> [Box] {
        let stretch = stretch ?? 0..<source.count
        var boxes: [Box] = []
        var start = stretch.lowerBound
        while boxes.count < mostBoxes, let box = Box(in: source, at: start, before: stretch.upperBound) {
            boxes.append(box)
            start = box.whole.upperBound
        }
        return boxes
    }

    /// `skipping` is what comes before them: four bytes in a box that has a version and flags.
    func children(in source: some ByteSource, skipping count: Int = 0) -> [Box] {
        Box.all(in: source, within: body.dropFirst(count))
    }

    func contents(in source: some ByteSource) -> Bytes? { source.part(at: body.lowerBound, count: body.count) }

    /// A length of 0 means up to the end, and 1 that a longer number follows the type.
    private init?(in source: some ByteSource, at start: Int, before end: Int) {
        guard end - start >= 8, let head = source.part(at: start, count: 8) else { return nil }
        var length = head.number(at: 0, width: 4) ?? 0
        let headLength = length == 1 ? 16 : 8
        if length == 1 {
            length = source.number(at: start + 8, width: 8) ?? 0
        } else if length == 0 {
            length = end - start
        }
        guard length >= headLength, length <= end - start else { return nil }
        type = String(decoding: head.suffix(4), as: UTF8.self)
        whole = start..<start + length
        body = start + headLength..<start + length
    }
}

extension [Box] {
    subscript(type: String) -> Box? { first { $0.type == type } }
}

import MediaModel

extension BMP {
    func decoded() throws(MediaProblem) -> Bitmap {
        // Rows are padded to four bytes, which the last may lack.
        let rowLength = (size.width * depth + 7) / 8
        let stride = (rowLength + 3) / 4 * 4
        let hasRuns = compression == .runsOf8 || compression == .runsOf4
        guard hasRuns || pixelStart + stride * (size.height - 1) + rowLength <= file.count else { throw .damaged }

        var canvas = Canvas(try Bitmap(size: size, bands: hasAlpha ? 4 : 3), of: self)
        if hasRuns {
            try drawRuns(on: &canvas)
            return canvas.bitmap
        }
        for y in 0..<size.height {
            let row = file.dropFirst(pixelStart + y * stride)
            for x in 0..<size.width { canvas.set(x: x, y: y, to: Self.value(at: x, in: row, depth: depth)) }
        }
        return canvas.bitmap
    }

    /// Each step is a count and a value, or else a zero and a command.
    private func drawRuns(on canvas: inout Canvas) throws(MediaProblem) {
        let depth = compression == .runsOf4 ? 4 : 8
        var rest = file.dropFirst(pixelStart)
        var (x, y) = (0, 0)
        while y < size.height {
            guard let count = rest.popFirst().map(Int.init), let code = rest.popFirst() else {
                if y == size.height - 1, x >= size.width { return }
                throw .damaged
            }
            switch (count, code) {
            case (1..., _):
                for step in 0..<count {
                    canvas.set(x: x + step, y: y, to: Self.value(at: step % (8 / depth), in: [code], depth: depth))
                }
                x += count
            case (_, 0):
                (x, y) = (0, y + 1)
            case (_, 1):
                return
            case (_, 2):
                x += Int(rest.popFirst() ?? 0)
                y += Int(rest.popFirst() ?? 0)
            default:
                let length = (Int(code) * depth + 15) / 16 * 2
                guard rest.count >= length else { throw .damaged }
                for step in 0..<Int(code) {
                    canvas.set(x: x + step, y: y, to: Self.value(at: step, in: rest, depth: depth))
                }
                x += Int(code)
                rest = rest.dropFirst(length)
            }
        }
    }

    /// An index into the palette, or the bits of a colour.
    private static func value(at position: Int, in row: Bytes, depth: Int) -> Int {
        let start = row.startIndex + position * depth / 8
        guard depth >= 8 else { return Int(row[start]) >> (8 - depth - position * depth % 8) & (1 << depth - 1) }
        var value = 0
        for byte in 0..<depth / 8 { value |= Int(row[start + byte]) << (8 * byte) }
        return value
    }
}

/// Turns a BMP's values into pixels.
private struct Canvas {
    private(set) var bitmap: Bitmap
    private let palette: [Int]?
    private let masks: [Int]
    private let isTopDown: Bool

    init(_ bitmap: Bitmap, of picture: BMP) {
        self.bitmap = bitmap
        let isIndexed = picture.depth <= 8
        palette = isIndexed ? picture.palette : nil
        masks = isIndexed ? [0xff0000, 0xff00, 0xff] : picture.masks
        isTopDown = picture.isTopDown
    }

    /// A run may reach past the edge.
    mutating func set(x: Int, y: Int, to value: Int) {
        guard x < bitmap.size.width else { return }
        let colour = palette?[value] ?? value
        let row = isTopDown ? y : bitmap.size.height - 1 - y
        let start = (row * bitmap.size.width + x) * bitmap.bands
        for band in 0..<bitmap.bands where masks[band] != 0 {
            bitmap.samples[start + band] = UInt8(((colour & masks[band]) * 255 + masks[band] / 2) / masks[band])
        }
    }
}

/// Takes big-endian numbers one after another. Past the end it gives zeros, and says so.
struct ByteCursor {
    private var rest: Bytes
    private(set) var hasRunOut = false

    init(_ bytes: Bytes) {
        rest = bytes
    }

    mutating func next(_ width: Int) -> Int {
        guard let number = rest.number(at: 0, width: width) else {
            hasRunOut = true
            return 0
        }
        rest = rest.dropFirst(width)
        return number
    }

    /// Takes a length, and then so many bytes.
    mutating func nextRun(lengthWidth: Int) -> Bytes {
        let length = next(lengthWidth)
        guard let run = rest.part(at: 0, count: length) else {
            hasRunOut = true
            return []
        }
        rest = rest.dropFirst(length)
        return run
    }

    var isAtEnd: Bool { rest.isEmpty }
}

extension [UInt8] {
    /// A big-endian number.
    init(_ number: Int, width: Int) {
        self = (0..<width).reversed().map { UInt8(truncatingIfNeeded: number >> (8 * $0)) }
    }
}

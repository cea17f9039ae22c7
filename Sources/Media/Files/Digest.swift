import CXXHash

/// A 64-bit XXH3 hash. Published addresses are made from it, so the algorithm must not change.
struct Digest: Hashable, Sendable {
    var value: UInt64

    init(value: UInt64) {
        self.value = value
    }

    init<Element: BitwiseCopyable>(of elements: ArraySlice<Element>) {
        value = elements.withUnsafeBytes { XXH3_64bits($0.baseAddress, $0.count) }
    }

    init(text: String) {
        var text = text
        value = text.withUTF8 { XXH3_64bits($0.baseAddress, $0.count) }
    }

    /// Of all the pieces that `next` gives, up to the first empty one.
    init<Failure>(pieces next: () throws(Failure) -> Bytes) throws(Failure) {
        let state = XXH3_createState()
        defer { XXH3_freeState(state) }
        XXH3_64bits_reset(state)
        while case let piece = try next(), !piece.isEmpty {
            _ = piece.withUnsafeBytes { XXH3_64bits_update(state, $0.baseAddress, $0.count) }
        }
        value = XXH3_64bits_digest(state)
    }

    /// Of `start`, which must not be empty, and then of these stretches of the source, or else all of it.
    init(of source: any ByteSource, ranges: [Range<Int>]?, after start: [UInt8]) {
        // Stretches that overlap could add up to very many times the file.
        let sound = ranges.flatMap { $0.reduce(0) { $0 + $1.count } <= source.count ? $0 : nil }
        var pending = Self.joined(sound ?? [0..<source.count])[...]
        var first: Bytes? = start[...]
        self.init {
            if let piece = first.take() { return piece }
            guard let range = pending.first else { return [] }
            let piece = range.prefix(SourceFile.pieceLength)
            pending[pending.startIndex] = range.dropFirst(piece.count)
            if piece == range { pending.removeFirst() }
            return source.part(at: piece.lowerBound, count: piece.count) ?? []
        }
    }

    /// Without the empty ones, and with neighbours as one, which saves reads.
    private static func joined(_ ranges: [Range<Int>]) -> [Range<Int>] {
        ranges.filter { !$0.isEmpty }.reduce(into: []) { joined, range in
            guard let last = joined.last, last.upperBound == range.lowerBound else { return joined.append(range) }
            joined[joined.count - 1] = last.lowerBound..<range.upperBound
        }
    }

    /// The inverse of `hex`.
    init(hex: String) {
        value = UInt64(hex, radix: 16) ?? 0
    }

    var hex: String {
        let digits = String(value, radix: 16)
        return String(repeating: "0", count: 16 - digits.utf8.count) + digits
    }
}

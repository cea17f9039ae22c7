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
    init<Failure>(pieces next: () throws(Failure) -> [UInt8]) throws(Failure) {
        let state = XXH3_createState()
        defer { XXH3_freeState(state) }
        XXH3_64bits_reset(state)
        while case let piece = try next(), !piece.isEmpty { XXH3_64bits_update(state, piece, piece.count) }
        value = XXH3_64bits_digest(state)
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

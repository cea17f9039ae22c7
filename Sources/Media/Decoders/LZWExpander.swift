/// Expands the LZW of TIFF 6, one strip at a time.
///
/// The string of each code is somewhere in what has been written already, so it is copied from there in one step.
final class LZWExpander {
    /// Where the string of a code lies in the window.
    private struct Run {
        var start: Int32
        var length: Int32
    }

    private typealias Chunk = SIMD16<UInt8>

    private static let clearCode = 256
    private static let endCode = 257
    private static let widestCode = 12

    /// Every byte once, for the codes that stand for themselves, and then the strip.
    private let window: AlignedBuffer
    /// A full table puts its new strings in the last place, which no code can name.
    private var runs = (0...1 << widestCode).map { Run(start: Int32($0), length: 1) }

    init(capacity: Int) {
        window = AlignedBuffer(count: Self.clearCode + capacity + Chunk.scalarCount)
        for byte in 0..<Self.clearCode { window.start[byte] = UInt8(byte) }
    }

    /// Exactly `count` bytes, which must be within the capacity, and last until the next call. Nil for any other stream.
    func expand(_ stream: Bytes, to count: Int) -> UnsafeMutablePointer<UInt8>? {
        // Codes are read four bytes at a time.
        let padded = Array(stream) + [0, 0, 0, 0]
        let window = window.start
        let isWhole = padded.withUnsafeBytes { codes in
            runs.withUnsafeMutableBufferPointer { runs in
                Self.expand(codes, bitCount: 8 * stream.count, runs: runs, in: window, upTo: Self.clearCode + count)
            }
        }
        return isWhole ? window + Self.clearCode : nil
    }

    private static func expand(
        _ codes: UnsafeRawBufferPointer, bitCount: Int, runs: UnsafeMutableBufferPointer<Run>,
        in window: UnsafeMutablePointer<UInt8>, upTo end: Int
    ) -> Bool {
        var bit = 0
        var place = clearCode
        var nextCode = endCode + 1
        while place < end {
            let width = min(widestCode, Int.bitWidth - nextCode.leadingZeroBitCount)
            guard bit &+ width <= bitCount else { return false }
            let word = codes.loadUnaligned(fromByteOffset: bit &>> 3, as: UInt32.self).bigEndian
            let code = Int((word &<< (bit & 7)) &>> (32 &- width))
            // An older LZW, with its bits the other way round, is known by its first code.
            guard code < nextCode, code != endCode, bit > 0 || code == clearCode else { return false }
            bit &+= width
            if code == clearCode {
                nextCode = endCode + 1
                continue
            }
            let (start, length) = (Int(runs[code].start), Int(runs[code].length))
            guard length <= end &- place else { return false }
            // The newest string ends with the first byte of this one.
            if code == nextCode &- 1 { window[place] = window[start] }
            copy(length, from: window + start, to: window + place)
            runs[nextCode] = Run(
                start: Int32(truncatingIfNeeded: place), length: Int32(truncatingIfNeeded: length &+ 1))
            nextCode = min(nextCode &+ 1, 1 << widestCode)
            place &+= length
        }
        return true
    }

    /// It writes whole chunks. What it writes too much, the next string replaces.
    @inline(__always)
    private static func copy(_ length: Int, from source: UnsafeRawPointer, to target: UnsafeMutableRawPointer) {
        var offset = 0
        repeat {
            let chunk = source.loadUnaligned(fromByteOffset: offset, as: Chunk.self)
            target.storeBytes(of: chunk, toByteOffset: offset, as: Chunk.self)
            offset &+= Chunk.scalarCount
        } while offset < length
    }
}

import Foundation

typealias Bytes = ArraySlice<UInt8>

/// Reading by offsets from the start of a slice.
extension ArraySlice<UInt8>: ByteSource {
    func part(at offset: Int, count length: Int) -> Bytes? {
        guard offset >= 0, length >= 0, offset <= count, length <= count - offset else { return nil }
        return self[(startIndex + offset)..<(startIndex + offset + length)]
    }

    func has(_ text: String, at offset: Int = 0) -> Bool { dropFirst(offset).starts(with: text.utf8) }

    /// What follows `text`, if the slice starts with it.
    func after(_ text: String) -> Bytes? { has(text) ? dropFirst(text.utf8.count) : nil }

    func mentions(_ text: String) -> Bool { !offsets(of: text).isEmpty }

    func offsets(of text: String) -> [Int] { offsets(of: [UInt8](text.utf8)) }

    /// Wherever these bytes start. `memchr` passes over a gigabyte in a fraction of a second.
    func offsets(of wanted: [UInt8]) -> [Int] {
        withUnsafeBytes { buffer in
            guard let start = buffer.baseAddress, let first = wanted.first else { return [] }
            let end = buffer.count - wanted.count + 1
            var found: [Int] = []
            var offset = 0
            while offset < end, let match = memchr(start + offset, Int32(first), end - offset) {
                offset = start.distance(to: match)
                if memcmp(match, wanted, wanted.count) == 0 { found.append(offset) }
                offset += 1
            }
            return found
        }
    }
}

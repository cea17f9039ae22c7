/// Bytes that can be read at any offset, from memory or from a file. The offsets come from
/// files, so each is checked.
protocol ByteSource {
    var count: Int { get }
    /// Nil unless all of it is there.
    func part(at offset: Int, count length: Int) -> Bytes?
}

extension ByteSource {
    /// Unsigned. Of eight bytes it may come out negative, which is no valid offset or count.
    func number(at offset: Int, width: Int, isBigEndian: Bool = true) -> Int? {
        guard let bytes = part(at: offset, count: width) else { return nil }
        if isBigEndian { return bytes.reduce(0) { $0 << 8 | Int($1) } }
        return bytes.reversed().reduce(0) { $0 << 8 | Int($1) }
    }
}

/// Another source from `start` on.
struct ShiftedSource: ByteSource {
    let base: any ByteSource
    let start: Int

    var count: Int { base.count - start }

    func part(at offset: Int, count length: Int) -> Bytes? {
        guard offset >= 0, offset <= count else { return nil }
        return base.part(at: start + offset, count: length)
    }
}

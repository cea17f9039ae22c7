/// A value with a compact binary form. `Codable` is too slow for an index of 100,000 pictures.
///
/// Any change to a stored form needs a new `CachePart.version`.
protocol Storable {
    init(from reader: inout StoreReader) throws(DamagedStore)
    func store(in bytes: inout [UInt8])
}

struct DamagedStore: Error {}

/// Takes stored values one after another. It never reads past the end.
struct StoreReader {
    private let bytes: [UInt8]
    private var offset = 0

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
    }

    mutating func next<Value: Storable>() throws(DamagedStore) -> Value { try Value(from: &self) }

    /// Of one byte, or of eight with the lowest first.
    mutating func number(width: Int) throws(DamagedStore) -> UInt64 {
        guard width <= bytes.count - offset else { throw DamagedStore() }
        defer { offset += width }
        if width == 1 { return UInt64(bytes[offset]) }
        return bytes.withUnsafeBytes { UInt64(littleEndian: $0.loadUnaligned(fromByteOffset: offset, as: UInt64.self)) }
    }

    /// The length of a string or a list, which cannot be more than the bytes that are left.
    mutating func count() throws(DamagedStore) -> Int {
        let count: Int = try next()
        guard count >= 0, count <= bytes.count - offset else { throw DamagedStore() }
        return count
    }

    /// Bytes that follow their count.
    mutating func run() throws(DamagedStore) -> Bytes {
        let count = try count()
        offset += count
        return bytes[(offset - count)..<offset]
    }
}

extension UInt64: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) { self = try reader.number(width: 8) }

    func store(in bytes: inout [UInt8]) { withUnsafeBytes(of: littleEndian) { bytes += $0 } }
}

extension Int: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        self.init(truncatingIfNeeded: try UInt64(from: &reader))
    }
    func store(in bytes: inout [UInt8]) { UInt64(truncatingIfNeeded: self).store(in: &bytes) }
}

extension Double: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) { self.init(bitPattern: try reader.next()) }
    func store(in bytes: inout [UInt8]) { bitPattern.store(in: &bytes) }
}

extension Digest: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) { self.init(value: try reader.next()) }
    func store(in bytes: inout [UInt8]) { value.store(in: &bytes) }
}

extension Bool: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        self = try reader.number(width: 1) != 0
    }

    func store(in bytes: inout [UInt8]) { bytes.append(self ? 1 : 0) }
}

extension String: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        self.init(decoding: try reader.run(), as: UTF8.self)
    }

    func store(in bytes: inout [UInt8]) {
        utf8.count.store(in: &bytes)
        bytes += utf8
    }
}

extension Optional: Storable where Wrapped: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        self = try Bool(from: &reader) ? try Wrapped(from: &reader) : nil
    }

    func store(in bytes: inout [UInt8]) {
        (self != nil).store(in: &bytes)
        self?.store(in: &bytes)
    }
}

extension Array: Storable where Element: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        let count = try reader.count()
        self.init()
        if count > 0 { reserveCapacity(count) }
        for _ in 0..<count { append(try reader.next()) }
    }

    func store(in bytes: inout [UInt8]) {
        count.store(in: &bytes)
        for element in self { element.store(in: &bytes) }
    }
}

extension Dictionary: Storable where Key: Storable, Value: Storable {
    init(from reader: inout StoreReader) throws(DamagedStore) {
        let count = try reader.count()
        self.init()
        if count > 0 { reserveCapacity(count) }
        for _ in 0..<count { updateValue(try Value(from: &reader), forKey: try reader.next()) }
    }

    func store(in bytes: inout [UInt8]) {
        count.store(in: &bytes)
        for (key, value) in self {
            value.store(in: &bytes)
            key.store(in: &bytes)
        }
    }
}

import CXXHash

/// Sixty-four bits that stand for the values added so far, in their order.
///
/// Unlike `Hasher`, it is the same in every run, so it can be kept in the cache.
package struct Fingerprint: Hashable, Sendable {
    package private(set) var value: UInt64 = 0

    package init<each Part: Fingerprinted>(_ parts: repeat each Part) {
        repeat add(each parts)
    }

    package init(bytes: [UInt8]) {
        value = XXH3_64bits(bytes, bytes.count)
    }

    package mutating func add(_ part: some Fingerprinted) {
        part.add(to: &self)
    }

    fileprivate mutating func mix(_ bytes: UnsafeRawBufferPointer) {
        value = XXH3_64bits_withSeed(bytes.baseAddress, bytes.count, value)
    }

    fileprivate mutating func mix(_ word: UInt64) {
        withUnsafeBytes(of: word.littleEndian) { mix($0) }
    }
}

/// A value that can be part of a fingerprint. It must add all that a page could show of it.
package protocol Fingerprinted {
    func add(to fingerprint: inout Fingerprint)
}

extension Fingerprint: Fingerprinted {
    package func add(to fingerprint: inout Fingerprint) { fingerprint.mix(value) }
}

extension Int: Fingerprinted {
    package func add(to fingerprint: inout Fingerprint) {
        fingerprint.mix(UInt64(truncatingIfNeeded: self))
    }
}

extension UInt64: Fingerprinted {
    package func add(to fingerprint: inout Fingerprint) { fingerprint.mix(self) }
}

extension Double: Fingerprinted {
    package func add(to fingerprint: inout Fingerprint) { fingerprint.mix(bitPattern) }
}

extension Bool: Fingerprinted {
    package func add(to fingerprint: inout Fingerprint) { fingerprint.mix(self ? 1 : 0) }
}

extension String: Fingerprinted {
    package func add(to fingerprint: inout Fingerprint) {
        var text = self
        text.withUTF8 { fingerprint.mix(UnsafeRawBufferPointer($0)) }
    }
}

extension Optional: Fingerprinted where Wrapped: Fingerprinted {
    package func add(to fingerprint: inout Fingerprint) {
        fingerprint.add(self != nil)
        self?.add(to: &fingerprint)
    }
}

extension Array: Fingerprinted where Element: Fingerprinted {
    package func add(to fingerprint: inout Fingerprint) {
        fingerprint.add(count)
        for element in self { element.add(to: &fingerprint) }
    }
}

extension Dictionary: Fingerprinted where Key == String, Value: Fingerprinted {
    package func add(to fingerprint: inout Fingerprint) {
        fingerprint.add(count)
        for key in keys.sorted() {
            fingerprint.add(key)
            fingerprint.add(self[key])
        }
    }
}

/// Stored values end in a checksum, so that a damaged file is never believed.
extension CacheFolder {
    /// Nil if the file is missing or damaged. The value may be the first of several in the file.
    func read<Value: Storable>(_ type: Value.Type, at path: String) -> Value? {
        guard var bytes = try? SourceFile(path: path).bytes(count: 1 << 30) else { return nil }
        var trailer = StoreReader(Array(bytes.suffix(Self.checksumLength)))
        guard let checksum = try? Digest(from: &trailer) else { return nil }
        bytes.removeLast(Self.checksumLength)
        guard checksum == Self.checksum(bytes, for: path) else { return nil }
        var reader = StoreReader(bytes)
        return try? Value(from: &reader)
    }

    func write(_ value: some Storable, to path: String) throws(RenderFailure) {
        var bytes: [UInt8] = []
        value.store(in: &bytes)
        Self.checksum(bytes, for: path).store(in: &bytes)
        try write(bytes: bytes, to: path)
    }

    private static let checksumLength = 8

    /// Covers the file's name too, so that a sound file in another's place is refused.
    private static func checksum(_ bytes: [UInt8], for path: String) -> Digest {
        let name = Digest(of: ArraySlice(path.utf8.suffix(22)))
        return Digest(value: Digest(of: bytes[...]).value ^ name.value)
    }
}

extension Rendition {
    /// Names the content and the whole recipe, and so serves as the published name:
    /// `ab/cdef0123456789-1q75c40_0_300_300-160x160.webp`. A picture's renditions share their start, which keeps pages
    /// small once compressed.
    package func name(after folder: String) -> String {
        // Every build names every rendition several times, and interpolation would take a tenth of a rebuild.
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: folder.utf8.count + contentHash.utf8.count + 192) {
            buffer in
            var writer = NameWriter(buffer: buffer)
            writer.write(folder: folder)
            writer.write(contentHash: contentHash)
            writer.write("-", Self.recipeVersion)
            switch recipe {
            case .still(let size, let crop, let format, let quality):
                writer.write("q", quality)
                if let crop {
                    writer.write("c", crop.x)
                    writer.write("_", crop.y)
                    writer.write("_", crop.size.width)
                    writer.write("_", crop.size.height)
                }
                writer.write("-", size.width)
                writer.write("x", size.height)
                writer.write(format == .webp ? ".webp" : format == .jpeg ? ".jpg" : ".avif")
            case .animation(let size, let quality):
                writer.write("q", quality)
                writer.write("a-", size.width)
                writer.write("x", size.height)
                writer.write(".webp")
            case .vector: writer.write(".svg")
            case .video: writer.write(".mp4")
            }
            return String(decoding: UnsafeBufferPointer(rebasing: buffer[..<writer.count]), as: UTF8.self)
        }
    }
}

/// The buffer has room for eight numbers of any size, with their labels.
private struct NameWriter {
    let buffer: UnsafeMutableBufferPointer<UInt8>
    var count = 0

    mutating func write(folder: String) {
        var folder = folder
        folder.withUTF8 { for byte in $0 { append(byte) } }
    }

    mutating func write(contentHash: String) {
        var contentHash = contentHash
        contentHash.withUTF8 { digits in
            for place in digits.indices {
                if place == 2 { write("/") }
                append(digits[place])
            }
        }
    }

    mutating func write(_ text: StaticString) {
        text.withUTF8Buffer { for byte in $0 { append(byte) } }
    }

    mutating func write(_ label: StaticString, _ number: Int) {
        write(label)
        let first = count
        var rest = number.magnitude
        repeat {
            append(UInt8(ascii: "0") + UInt8(rest % 10))
            rest /= 10
        } while rest > 0
        var written = UnsafeMutableBufferPointer(rebasing: buffer[first..<count])
        written.reverse()
    }

    private mutating func append(_ byte: UInt8) {
        buffer[count] = byte
        count += 1
    }
}

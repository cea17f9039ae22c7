extension Rendition {
    /// Names the content and the whole recipe, and so serves as the published name:
    /// `ab/cdef0123456789-2q75c40_0_300_300-160x160.webp`. A picture's renditions share their
    /// start, which keeps pages small once compressed.
    package func name(after folder: String) -> String {
        var name = NameEncoder()
        name.bytes.reserveCapacity(folder.utf8.count + 64)
        name.bytes += folder.utf8
        name.bytes += contentHash.utf8
        name.bytes.insert(UInt8(ascii: "/"), at: min(folder.utf8.count + 2, name.bytes.count))
        encodeRecipe(to: &name)
        return String(decoding: name.bytes, as: UTF8.self)
    }
}

/// Spells the parts out.
private struct NameEncoder: RecipeEncoder {
    var bytes: [UInt8] = []

    mutating func add(_ label: StaticString) {
        label.forEachByte { bytes.append($0) }
    }

    mutating func add(_ number: Int) {
        addDigits(of: number.magnitude)
    }

    private mutating func addDigits(of number: UInt) {
        if number >= 10 { addDigits(of: number / 10) }
        bytes.append(UInt8(ascii: "0") + UInt8(number % 10))
    }
}

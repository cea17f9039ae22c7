extension Rendition {
    /// Stands for the recipe in the cache: a hash of its encoding, the same in every process.
    package var recipeKey: UInt64 {
        var hasher = KeyEncoder()
        encodeRecipe(to: &hasher)
        return hasher.state
    }
}

/// Hashes the parts as they come. A rebuild needs the key of every rendition, and no text.
private struct KeyEncoder: RecipeEncoder {
    private(set) var state: UInt64 = 0

    mutating func add(_ label: StaticString) {
        label.forEachByte { add(Int($0)) }
    }

    mutating func add(_ number: Int) {
        state ^= UInt64(truncatingIfNeeded: number)
        state &*= 0x9e37_79b9_7f4a_7c15
        state ^= state >> 29
    }
}

/// Takes in a recipe, part by part.
protocol RecipeEncoder {
    mutating func add(_ label: StaticString)
    mutating func add(_ number: Int)
}

extension RecipeEncoder {
    fileprivate mutating func add(_ label: StaticString, _ number: Int) {
        add(label)
        add(number)
    }
}

extension Rendition {
    /// The one encoding of a recipe: `-2q75c40_0_300_300-160x160.webp`.
    ///
    /// The published name and the cache key are both made from it, so whatever changes a
    /// rendition's bytes belongs here. Published addresses must not change, so a new part is
    /// added only where it differs from its default.
    func encodeRecipe(to encoder: inout some RecipeEncoder) {
        encoder.add("-", recipeVersion)
        switch recipe {
        case .still(let size, let crop, _, let quality, let finish):
            encoder.add("q", quality)
            if finish.code != 0 { encoder.add("f", Int(finish.code % 1_000_000_000_000)) }
            if let crop {
                encoder.add("c", crop.x)
                encoder.add("_", crop.y)
                encoder.add("_", crop.size.width)
                encoder.add("_", crop.size.height)
            }
            encoder.add("-", size.width)
            encoder.add("x", size.height)
        case .whole(let size, let finish):
            encoder.add("f", Int(finish.code % 1_000_000_000_000))
            encoder.add("w-", size.width)
            encoder.add("x", size.height)
        case .pyramid(let size, let quality, let finish):
            encoder.add("q", quality)
            if finish.code != 0 { encoder.add("f", Int(finish.code % 1_000_000_000_000)) }
            encoder.add("-", size.width)
            encoder.add("x", size.height)
        case .animation(let size, let quality):
            encoder.add("q", quality)
            encoder.add("a-", size.width)
            encoder.add("x", size.height)
        case .vector, .video, .sound:
            break
        }
        encoder.add(recipe.fileEnding)
    }
}

extension Rendition.Recipe {
    /// With its dot.
    package var fileEnding: StaticString {
        switch self {
        case .still(_, _, .webp, _, _), .animation: ".webp"
        case .still(_, _, .jpeg, _, _), .whole: ".jpg"
        case .still(_, _, .avif, _, _): ".avif"
        case .pyramid: Pyramid.ending
        case .vector: ".svg"
        case .video: ".mp4"
        case .sound: ".m4a"
        }
    }
}

extension StaticString {
    /// `StaticString` offers its bytes in no other way, short of making a `String`.
    func forEachByte(_ body: (UInt8) -> Void) {
        withUTF8Buffer { $0.forEach(body) }
    }
}

import MediaModel
import XCTest

/// These names are addresses on published sites.
final class RenditionNameTests: XCTestCase {
    private func rendition(_ recipe: Rendition.Recipe, ofJPEG isJPEG: Bool = true) -> Rendition {
        var facts = MediaFacts(kind: .still, contentHash: "0123456789abcdef", size: PixelSize(width: 1, height: 1))
        facts.isJPEG = isJPEG
        return Rendition(of: facts, recipe: recipe)
    }

    func testANameHoldsTheWholeRecipe() {
        let size = PixelSize(width: 160, height: 9)
        let crop = PixelRect(x: 40, y: 0, size: PixelSize(width: 3000, height: 168))
        let recipes: [Rendition.Recipe] = [
            .still(size: size, crop: crop, format: .webp, quality: 75),
            .still(size: size, crop: nil, format: .jpeg, quality: 100),
            .still(size: size, crop: nil, format: .avif, quality: 1),
            .animation(size: size, quality: 75), .vector, .video,
        ]
        let endings = [
            "q75c40_0_3000_168-160x9.webp", "q100-160x9.jpg", "q1-160x9.avif", "q75a-160x9.webp", ".svg", ".mp4",
        ]
        XCTAssertEqual(
            recipes.map { rendition($0).name(after: "media/") },
            endings.map { "media/01/23456789abcdef-2\($0)" })
    }

    func testOnlyTheStillsOfOtherFormatsHaveALaterVersion() {
        let size = PixelSize(width: 160, height: 9)
        let recipes: [Rendition.Recipe] = [
            .still(size: size, crop: nil, format: .webp, quality: 75), .whole(size: size, finish: .plain),
            .pyramid(size: size, quality: 80, finish: .plain), .animation(size: size, quality: 75), .vector, .video,
        ]
        let others = recipes.map { rendition($0, ofJPEG: false) }
        XCTAssertEqual(others.map { $0.name(after: "").split(separator: "-")[1].prefix(1) }.joined(), "332222")
        XCTAssertNotEqual(others[0].recipeKey, rendition(recipes[0]).recipeKey)
    }

    func testRecipesWithOtherNamesHaveOtherKeys() {
        let sizes = (1...12).flatMap { width in (1...12).map { PixelSize(width: width, height: $0) } }
        let finishes = [
            Finish.wide, Finish(colours: .own, keepsGainMap: true),
            Finish(authorship: Authorship(creator: "a", copyright: nil, license: nil)),
            Finish(authorship: Authorship(creator: nil, copyright: "a", license: nil)),
            Finish(watermark: Watermark(design: .text("a"), position: [0, 1], size: 0.2, opacity: 0.6)),
            Finish(watermark: Watermark(design: .text("a"), position: [1, 0], size: 0.2, opacity: 0.6)),
        ]
        var recipes: [Rendition.Recipe] = [.vector, .video]
        for size in sizes {
            recipes.append(.animation(size: size, quality: 75))
            for crop in [nil, PixelRect(x: 0, y: 1, size: size), PixelRect(x: 1, y: 0, size: size)] {
                recipes += ImageFormat.allCases.map { .still(size: size, crop: crop, format: $0, quality: 75) }
                recipes.append(.still(size: size, crop: crop, format: .webp, quality: 76))
                recipes += finishes.map { .still(size: size, crop: crop, format: .webp, quality: 75, finish: $0) }
            }
        }
        XCTAssertEqual(Set(recipes.map { rendition($0).recipeKey }).count, recipes.count)
    }
}

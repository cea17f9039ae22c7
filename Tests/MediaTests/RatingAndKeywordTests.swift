import MediaModel
import XCTest

@testable import Media

final class RatingAndKeywordTests: CacheTestCase {
    private func sidecar(attributes: String = "", _ body: String = "") throws -> EmbeddedMetadata {
        let packet = """
            <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
            <rdf:Description xmlns:xmp="http://ns.adobe.com/xap/1.0/"
              xmlns:ms="http://ns.microsoft.com/photo/1.0/"
              xmlns:kw="http://www.metadataworkinggroup.com/schemas/keywords/"
              \(attributes)>\(body)</rdf:Description></rdf:RDF>
            """
        return try XCTUnwrap(XMP(Bytes(packet.utf8))).asSidecar.metadata
    }

    private func photo(tagged tags: String...) throws -> EmbeddedMetadata {
        let path = try photo(in: "site")
        try exiftool(tags, path)
        return try open("site").probe(path).get().metadata
    }

    func testRatingsAsXMPWritesThem() throws {
        let stars: [String: Int?] = ["-1": -1, "0": 0, "3.0": 3, " 4 ": 4, "3.5": 3, "nan": nil, "": nil]
        for (text, expected) in stars {
            XCTAssertEqual(try sidecar("<xmp:Rating>\(text)</xmp:Rating>").rating, expected, text)
        }
        let percents = try [0, 1, 25, 50, 75, 99].map { try sidecar(attributes: "ms:Rating='\($0)'").rating }
        XCTAssertEqual(percents, [0, 1, 2, 3, 4, 5])
        XCTAssertEqual(try sidecar(attributes: "ms:Rating='99' xmp:Rating='2'").rating, 2)
    }

    func testRatingsInAPhoto() throws {
        XCTAssertNil(try photo(tagged: "-Artist=Me").rating)
        XCTAssertEqual(try photo(tagged: "-EXIF:Rating=4").rating, 4)
        XCTAssertEqual(try photo(tagged: "-EXIF:RatingPercent=50").rating, 3)
        XCTAssertEqual(try photo(tagged: "-XMP-microsoft:RatingPercent=25").rating, 2)
        XCTAssertEqual(try photo(tagged: "-EXIF:Rating=4", "-XMP-xmp:Rating=-1").rating, -1)
    }

    func testKeywordsOfEveryBlockAndHierarchy() throws {
        let metadata = try photo(
            tagged: "-XMP-dc:Subject=shown", "-IPTC:Keywords=iptc", "-XPKeywords=one; two",
            "-XMP-lr:HierarchicalSubject=Lightroom | a", "-XMP-digiKam:TagsList=digiKam/b",
            "-XMP-microsoft:LastKeywordXMP=Microsoft/c", "-XMP-mediapro:CatalogSets=MediaPro|d",
            "-XMP-acdsee:Categories=<Categories><Category>ACDSee<Category>e</Category></Category></Categories>",
            "-XMP-mwg-kw:HierarchicalKeywords={Keyword=MWG,Children=[{Keyword=f},{Keyword=g}]}")
        XCTAssertEqual(metadata.tags, ["shown"])
        let expected = [
            "ACDSee|e", "Lightroom|a", "MWG|f", "MWG|g", "MediaPro|d", "Microsoft|c", "digiKam|b",
            "iptc", "one", "shown", "two",
        ]
        XCTAssertEqual(metadata.keywordPaths.sorted(), expected)
    }

    func testAKeywordTreeWrittenWithAttributes() throws {
        let tree = """
            <kw:Keywords rdf:parseType="Resource"><kw:Hierarchy><rdf:Bag><rdf:li>
            <rdf:Description kw:Keyword="People"><kw:Children><rdf:Bag>
            <rdf:li kw:Keyword="Emma"/></rdf:Bag></kw:Children></rdf:Description>
            </rdf:li></rdf:Bag></kw:Hierarchy></kw:Keywords>
            """
        XCTAssertEqual(try sidecar(tree).keywordPaths, ["People|Emma"])
    }

    func testAVideosRatingAndKeywords() throws {
        let path = try video("a.mp4")
        try exiftool(["-XMP:Rating=2", "-XMP:HierarchicalSubject=a|b", "-Keys:Keywords=c,d"], path)
        let metadata = try open("site").probe(path).get().metadata
        XCTAssertEqual(metadata.rating, 2)
        XCTAssertEqual(metadata.keywordPaths.sorted(), ["a|b", "c", "d"])
    }
}

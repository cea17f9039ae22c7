import SiteModel
import XCTest

@testable import GridEmitter

private struct TextEntry: SearchEntry {
    let written: String
    var fingerprint: Fingerprint { Fingerprint(written) }
    var chapterFingerprint: Fingerprint { fingerprint }

    func text(_ words: Words) -> String { written }
    func writeRecord(to json: inout JSONWriter, words: Words, links: Links) { json.field("title", written) }
}

final class SearchTests: XCTestCase {
    func testNumbersAreWrittenAsTheScriptReadsThem() throws {
        for (letters, numbers) in try SharedFile("search/numbers.json").decoded() as [String: [Int32]] {
            XCTAssertEqual(encoded(ascending: numbers), letters)
        }
    }

    func testWordsAreFoldedAsTheScriptFoldsThem() throws {
        for (text, terms) in try SharedFile("search/terms.json").decoded() as [String: [String]] {
            XCTAssertEqual(foldedWords(of: text).map(Array.init), terms.map { Array($0.utf16) }, text)
        }
    }

    /// After a change of the format, put what this makes into table.json. The script's test then judges it.
    func testTheTableOfWordsIsTheOneThatTheScriptReads() throws {
        let texts: [String] = try SharedFile("search/texts.json").decoded()
        let vocabulary = Vocabulary(of: texts.map(TextEntry.init), words: try TestSite(["a.md": "A"]).plan.words)
        let table = SuffixTable(of: vocabulary, partCount: 24, mostBytes: 80)
        var json = JSONWriter()
        json.rows(table.firstKeys.indices) { json, number in
            json.write(json: table.firstKeys[number].quoted)
            json.write(json: table.lines(inPart: number))
        }
        // The texts are compared, since a key may hold half of a surrogate pair, which no `String` can.
        let expected = try SharedFile("search/table.json").text()
        XCTAssertEqual(json.text, expected.replacing("\n", with: ""))
    }

    func testAnIndexIsOneFileUpToAThousandItemsAndThenHasATableOfWords() throws {
        func kindsOfParts(itemCount: Int) throws -> Set<String> {
            let manifest = "text\n" + (0..<itemCount).map { "Note \($0)\n" }.joined()
            let paths = try TestSite(["items.csv": manifest]).documents().map(\.path)
            return Set(paths.filter { $0.hasPrefix("search/parts/") }.map { $0.filter { !$0.isNumber } })
        }
        XCTAssertEqual(try kindsOfParts(itemCount: 1000), [])
        XCTAssertEqual(try kindsOfParts(itemCount: 1001), ["search/parts/records.js", "search/parts/words.js"])
    }
}

import XCTest

@testable import SiteModel
@testable import SiteWriting

final class SuggestionTests: XCTestCase {
    private let file = SuggestionTable.fileName
    private let header = "picture\tfile\tmay_show\tsearch\tsentence\taccepted\tdone\n"
    private let (key, otherKey) = ("p0123456789abcdef", "pfedcba9876543210")

    private func site() throws -> TestSite {
        try TestSite(pictures: "a.jpg", [file: header + "\(key)\ta.jpg\tdog\tcat\tA dog.\t\twords, sentence\n"])
    }

    private func row(of site: TestSite) throws -> Suggestion {
        try XCTUnwrap(SuggestionTable(inSite: site.folder)[key])
    }

    private func revision(of site: TestSite, _ change: (inout Suggestion.Wording) -> Void) throws -> Intent {
        let seen = try row(of: site).wording
        var wanted = seen
        change(&wanted)
        return .revise(Suggestion.Revision(seen: seen, wanted: wanted), ofRow: key)
    }

    private func addRow(to site: TestSite) throws {
        var added = Suggestion(key: otherKey)
        added.offer(sureWords: ["boat", "sea"], likelyWords: [])
        try SuggestionsFile(inSite: site.folder).update { $0.store(added) }
    }

    func testAnyTextComesBackAndNoneIsAFormula() throws {
        let site = try site()
        for text in ["=1+1", "'=1+1", "-", "＠a", "'Tis a dog", "\"Rex\", a dog", "\"\u{301}", "犬"] {
            try site.edit(revision(of: site) { $0.sentence = text })
            XCTAssertEqual(try row(of: site).sentence, text)
            let cells = CSVParser(try XCTUnwrap(site[file]).utf8, delimiter: 9, file: "").rows.flatMap(\.cells)
            XCTAssertEqual(cells.compactMap(\.text.first).filter("=+-＠".contains), [])
        }
    }

    func testASpreadsheetsFileKeepsAllButTheChangedCells() throws {
        let top = "\u{feff}Our words\r\nNotes,Picture,File,May show,Search,Sentence,Accepted,Done\r\n"
        let site = try TestSite([file: top + "=A1,\(key),a.jpg,\"dog;cat\",,A dog.,FALSE,sentence"])
        try site.edit(revision(of: site) { ($0.sentence, $0.isAccepted) = ("Rex, a dog.", true) })
        try addRow(to: site)
        XCTAssertEqual(
            site[file],
            top + "=A1,\(key),a.jpg,\"dog;cat\",,\"Rex, a dog.\",yes,sentence\r\n,\(otherKey),,\"boat, sea\",,,,words")
    }

    func testADescriptionAndARejectionAreOneStepThatRestoresTheBytes() throws {
        let site = try site()
        let before = site.snapshot
        let reject = try revision(of: site) { ($0.sureWords, $0.likelyWords, $0.sentence) = ("", "", "") }
        let describe = Intent.setField("alt", to: "Rex", of: [.file("a.jpg")], in: [])
        try site.saver.save(site.planner().plan([describe, reject]), as: "edit")
        XCTAssertEqual(site[file], header + "\(key)\ta.jpg\t\t\t\t\twords, sentence\n")
        XCTAssertEqual(try site.home().items.map(\.alt), ["Rex"])
        try site.saver.undo()
        XCTAssertEqual(site.snapshot, before)
    }

    func testSavingUndoingAndRedoingKeepWhatAModelHasAddedMeanwhile() throws {
        let site = try site()
        let plan = try site.planner().plan(revision(of: site) { $0.isAccepted = true })
        try addRow(to: site)
        try site.saver.save(plan, as: "edit")
        XCTAssertTrue(try row(of: site).isAccepted)

        var renamed = try row(of: site)
        renamed.file = "b.jpg"
        try SuggestionsFile(inSite: site.folder).update { $0.store(renamed) }
        try site.saver.undo()
        XCTAssertTrue(try row(of: site).hasDraft)
        try site.saver.redo()
        XCTAssertEqual(try row(of: site), renamed)
        XCTAssertEqual(try SuggestionTable(inSite: site.folder)[otherKey]?.sureWords, ["boat", "sea"])
    }

    func testOnlyAChangeToTheSameThingIsAConflict() throws {
        let site = try site()
        let accept = try revision(of: site) { $0.isAccepted = true }
        try site.edit(revision(of: site) { $0.sureWords = "puppy" })
        try site.write(try XCTUnwrap(site[file]).replacing("A dog.", with: "A wolf."), to: file)
        site.assertRefuses(.changedMeanwhile) { try site.edit(accept) }

        try site.write(try XCTUnwrap(site[file]).replacing("puppy", with: "cub"), to: file)
        site.assertRefuses(.changedMeanwhile) { try site.saver.undo() }

        try site.write(try XCTUnwrap(site[file]).replacing("A wolf.", with: "A dog."), to: file)
        try site.edit(accept)
        XCTAssertEqual(try row(of: site).sureWords, ["cub"])
    }

    func testATextPastTheLimitIsRefused() throws {
        let site = try site()
        let long = try revision(of: site) { $0.sentence = String(repeating: "a", count: 2001) }
        site.assertRefuses(.invalid) { try site.edit(long) }
    }

    func testAModelsAnswerLosesNoSaveByAnotherProgram() throws {
        let site = try site()
        let theirs = try XCTUnwrap(site[file]).replacing("cat", with: "fox")
        var saves = [theirs]
        try SuggestionsFile(inSite: site.folder).update { table in
            if let text = saves.popLast() { try? site.write(text, to: file) }
            table.store(Suggestion(key: otherKey))
        }
        XCTAssertEqual(site[file], theirs + "\(otherKey)\t\t\t\t\t\t\n")
    }
}

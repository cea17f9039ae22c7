import Foundation
import XCTest

@testable import SiteModel
@testable import SiteWriting

/// Random edits to files as people save them, judged by what the loader then makes of the site.
final class PropertyTests: XCTestCase {
    func testTwoThousandEditsAreExactOrRefusedAndCanAllBeUndone() throws {
        var refusals = 0
        for seed in UInt64(1)...50 {
            var run = try RandomEdits(seed: seed)
            let original = run.site.snapshot
            for _ in 0..<40 { try run.edit() }
            refusals += run.refusals

            let edited = run.site.snapshot
            while run.site.saver.undoLabel != nil { try run.site.saver.undo() }
            XCTAssertEqual(run.site.snapshot, original, "seed \(seed)")
            while run.site.saver.redoLabel != nil { try run.site.saver.redo() }
            XCTAssertEqual(run.site.snapshot, edited, "seed \(seed)")
        }
        XCTAssertLessThan(refusals, 40, "refusing must be the exception")
    }
}

private struct RandomEdits {
    let site: TestSite
    private(set) var refusals = 0
    private var random: SeededRandom
    private let seed: UInt64
    /// The manifest, the index and the settings.
    private var files: [SavedFile]
    private var loaded: LoadResult
    /// The translations of texts that have been emptied.
    private var dormant: [String: String] = [:]

    init(seed: UInt64) throws {
        self.seed = seed
        random = SeededRandom(seed: seed)
        let listed = ["f.jpg", "b.jpg", "e.jpg", "a.jpg", "d.jpg"]
        files = [random.manifest(of: listed), random.keys(in: "index.md"), random.keys(in: "gridsite.yaml")]
        site = try TestSite(
            pictures: "a.jpg d.jpg e.jpg f.jpg g.jpg i.jpg",
            [
                "b.jpg": "title=In the photo", "c.jpg": "title=Also in the photo", "h-reject.jpg": "stars=-1",
                "d.md": "---\r\n# mine\r\nalt: Beside it\r\n---\r\nA caption",
            ])
        if seed.isMultiple(of: 2) { files[2].addLanguages() }
        for file in files { try site.write(file.text, to: file.name) }
        loaded = site.load()
    }

    mutating func edit() throws {
        var expected = try SiteValues(loaded)
        let wasDormant = dormant
        let (intent, owner) = randomIntent(changing: &expected)
        let before = site.snapshot
        let note = "seed \(seed): \(intent)\n\(files.map(\.text).joined(separator: "\n=====\n"))"
        do {
            try site.saver.save(Planner(XCTUnwrap(loaded.sources)).plan(intent), as: "")
        } catch let refusal as Refusal {
            XCTAssertNotNil(refusal.location, note)
            XCTAssertEqual(site.snapshot, before, note)
            refusals += 1
            dormant = wasDormant
            return
        }
        loaded = site.load()
        XCTAssertEqual(try SiteValues(loaded), expected, note)
        XCTAssertEqual(site.snapshot.filter { $0.key.hasSuffix(".jpg") }, before.filter { $0.key.hasSuffix(".jpg") })
        for index in files.indices { check(fileAt: index, changing: owner, note) }
    }

    /// Also gives the picture or key whose entry may change.
    private mutating func randomIntent(changing values: inout SiteValues) -> (Intent, String?) {
        let picture = random.pick(values.order)
        let text = random.awkwardText()
        if seed.isMultiple(of: 2), random.chance(0.4) { return randomTranslation(of: picture, as: text, in: &values) }
        switch random.number(below: 10) {
        case 0...3:
            let key = random.pick(["title", "alt", "credit", "caption"])
            let new = random.chance(0.2) ? "" : text
            values.texts["\(picture) \(key)"] = new.isEmpty ? nil : new
            // A text that is emptied shows in no language, and has its translations again once it is typed anew.
            for name in ["en", "ar"].map({ "\(picture) \(key) \($0)" }) {
                let translation = values.texts[name] ?? dormant[name]
                (values.texts[name], dormant[name]) = new.isEmpty ? (nil, translation) : (translation, nil)
            }
            return (.setField(key, to: .text(new), of: [.file(picture)], in: []), picture)
        case 4:
            let tags = Array(["=tag", "No", "Hartley, John", "a #b", "sea"].filter { _ in random.chance(0.4) })
            values.texts["\(picture) tags"] = tags.isEmpty ? nil : tags.joined(separator: "/")
            return (.setField("tags", to: .list(tags.map(Value.text)), of: [.file(picture)], in: []), picture)
        case 5, 6:
            let moved = values.order.filter { $0 == picture || random.chance(0.2) }
            values.order.removeAll(where: moved.contains)
            let place = random.number(below: values.order.count + 1)
            let target = values.order.dropFirst(place).first.map { ItemName.file($0) }
            values.order.insert(contentsOf: moved, at: place)
            return (.move(moved.map { .file($0) }, in: [], before: target), nil)
        case 7:
            values.texts["body"] = text
            return (.setBody(text, of: .album([])), nil)
        default:
            let (name, page) = random.pick([("site", PageName.site), ("home", .album([]))])
            let path = random.pick([["description"], ["params", "mine"], ["layout", "at", "compact", "gap"]])
            var value = Value.text(text)
            if path[0] == "layout" { value = .number(Double(random.number(below: 20))) }
            if random.chance(0.2) { value = .null }
            values.texts["\(name) \(path[0])"] = value.spelling
            return (.setKeys([Setting(path.map(Step.key), to: value)], of: page), path[0])
        }
    }

    /// One with no original would be refused, so the home page's title stands in, which always has one.
    private mutating func randomTranslation(of picture: String, as typed: String, in values: inout SiteValues)
        -> (Intent, String?)
    {
        let code = random.pick(["en", "ar"])
        let text = random.chance(0.2) ? "" : typed
        let keys = ["title", "alt", "credit", "caption"].filter { values.texts["\(picture) \($0)"] != nil }
        guard !keys.isEmpty else {
            values.texts["home title \(code)"] = text.isEmpty ? nil : text
            return (.translate(.ofPage("title", .album([])), into: code, as: text), "title")
        }
        let key = random.pick(keys)
        values.texts["\(picture) \(key) \(code)"] = text.isEmpty ? nil : text
        return (.translate(.ofItems(key, [.file(picture)], in: []), into: code, as: text), picture)
    }

    private mutating func check(fileAt index: Int, changing owner: String?, _ note: String) {
        let old = files[index]
        let new = Array((site[old.name] ?? "").utf8)
        let note = note + "\n>>>>>\n" + (site[old.name] ?? "")
        for (name, entry) in old.entries where name != owner {
            XCTAssert(new.contains(Array(entry.utf8)), "\(name) is touched. \(note)")
        }
        for remark in old.remarks { XCTAssert(new.contains(Array(remark.utf8)), "\(remark) is lost. \(note)") }
        XCTAssertEqual(new.first == 0xef, old.text.utf8.first == 0xef, note)
        if old.isSheet {
            checkForFormulas(in: new, note)
        } else if old.text.utf8.contains(13) {
            XCTAssertEqual(new.count { $0 == 13 }, new.count { $0 == 10 }, note)
        }
        if let owner, let entry = old.entries[owner] {
            files[index].entries[owner] = replacement(of: entry, in: old, giving: new, note)
        }
        files[index].text = String(decoding: new, as: UTF8.self)
    }

    /// All before and after the entry must be as it was, but for a new column. Nil if the entry has gone.
    private func replacement(of entry: String, in file: SavedFile, giving new: [UInt8], _ note: String) -> String? {
        func belowHeader(_ bytes: [UInt8]) -> [UInt8] {
            guard file.isSheet, let header = bytes.firstRange(of: Array("Image".utf8)) else { return bytes }
            return Array(bytes[header.upperBound...].drop { $0 != 10 })
        }
        let (old, new) = (belowHeader(Array(file.text.utf8)), belowHeader(new))
        guard let range = old.firstRange(of: Array(entry.utf8)), new.count > old.count - range.count else { return nil }
        let (head, tail) = (old[..<range.lowerBound], old[range.upperBound...])
        XCTAssert(new.starts(with: head) && new.suffix(tail.count) == tail, "more than one entry is touched. \(note)")
        return String(decoding: new[head.count..<new.count - tail.count], as: UTF8.self)
    }

    private func checkForFormulas(in sheet: [UInt8], _ note: String) {
        let reader = loaded.sources?.album([])?.reader
        let table = try? reader?.table(decodedText(sheet, file: ""), file: "")
        let starts = table?.rows.flatMap(\.cells).compactMap(\.text.first)
        XCTAssertEqual(starts?.filter("=+-@".contains), [], note)
    }
}

/// All that the edits can change, as the loader has it.
private struct SiteValues: Equatable {
    var order: [String]
    var texts: [String: String] = [:]

    init(_ loaded: LoadResult) throws {
        let site = try XCTUnwrap(loaded.site, "\(loaded.diagnostics)")
        let sources = try XCTUnwrap(loaded.sources)
        let facts = sources.gate.content[sources.gate.content.tree.root]
        order = site.home.items.map(\.id)
        for item in site.home.items {
            for field in [ItemField.title, .alt, .credit] {
                texts["\(item.id) \(field.name)"] = item.fields[field]?.text
            }
            if !item.tags.isEmpty { texts["\(item.id) tags"] = item.tags.map(\.name).joined(separator: "/") }
            texts["\(item.id) caption"] = Self.caption(of: item, in: facts)
        }
        for (language, title) in site.home.info.translations.title { texts["home title \(language.code)"] = title }
        let view = site.translations.isEmpty ? nil : loaded.view
        for item in view?.contents(ofPage: "")?.contents.items ?? [] {
            for text in item.texts ?? [] where text.name == nil {
                for (code, translation) in text.translations {
                    if case .text(let words) = translation.value { texts["\(item.id) \(text.key) \(code)"] = words }
                }
            }
        }
        texts["body"] = facts.page.body?.text.withUnixLineEnds.trimmed
        texts["site description"] = site.settings.description
        texts["home description"] = facts.page.description
        if case .text(let text) = site.settings.params["mine"] { texts["site params"] = text }
        if case .text(let text) = facts.page.params["mine"] { texts["home params"] = text }
        let settings = try String(contentsOfFile: sources.siteFolder + "/gridsite.yaml", encoding: .utf8)
        texts["site layout"] = try Self.gap(
            in: YAMLParser.parse(settings, file: "").entries?.first { $0.key == "layout" }?.value)
        texts["home layout"] = Self.gap(in: facts.inheritance.sources.first { $0.key == "layout" }?.value)
    }

    /// As it was typed. An item has only what Markdown makes of it.
    private static func caption(of item: Item, in facts: FolderFacts) -> String? {
        let file = item.file?.file
        let entry = facts.manifest?.first {
            if case .path(let path) = $0.source { path.text == item.id } else { false }
        }
        let sidecars = file.map(facts.sidecars.markdown(of:)) ?? []
        let first = ([entry?.fields] + sidecars.map(\.fields)).compactMap { $0?[.caption] }.first
        if case .markdown(let written) = first { return written.text.trimmed }
        return nil
    }

    private static func gap(in layout: Node?) -> String? {
        ["at", "compact", "gap"].reduce(layout) { node, key in node?.entries?.first { $0.key == key }?.value }?.text
    }
}

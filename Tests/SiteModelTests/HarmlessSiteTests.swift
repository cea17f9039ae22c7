import XCTest

@testable import SiteModel

/// Random sites that hold nothing back, though their prose, captions, columns and other tools' keys use every word of
/// the table of wishes. Each must build, with all its pictures.
final class HarmlessSiteTests: XCTestCase {
    private struct Seeded: RandomNumberGenerator {
        var state: UInt64

        mutating func next() -> UInt64 {
            state &+= 1
            return Fingerprint(state).value
        }
    }

    private static let words = Meaning.allCases.flatMap { $0.words.parts(between: " \n") }
    private static let nouns = ["valley", "drawer", "collection", "keeper", "horse", "price", "stairs", "letter"]
    private static let sentences = [
        "We found a % # behind the mill.", "The %: closed in winter.", "# of the %: a long walk.", "% is the word.",
        "She said: %, and nothing else.", "## The % #", "- a % #", "Is it %? Yes.", "`%: true`",
        "At 12:30 the % = gone.",
        "See https://example.org/%?%=true", "> A % #: no",
    ]
    private static let lines = [
        "Lock: Caen Hill", "Pass: 2,757 m", "Status: on display", "Watermark: crowned shield", "Visibility: poor",
        "Position: second from the left", "Hidden: behind the organ", "Draft: 1.2 m", "Access: by boat",
        "Map: sheet 12",
    ]
    private static let columns = [
        ("Status", "On display"), ("Show price", "no"), ("Watermark", "Fleur de lis"), ("Craft", "Weaving"),
        ("Primate", "yes"), ("Passport", "A 1234"), ("Private collection", "yes"), ("On show", "no"), ("Listed", "no"),
        ("Lock", "Chubb"), ("Pin", "Brass"), ("Location", "none"), ("GPS", "no"), ("Visibility", "open"),
        ("Secret drawer", "x"), ("Published", "1833"), ("Originals", "no"), ("Postcode", "CT21"), ("Private", "no"),
    ]
    private static let otherKeys = [
        "hide_title: true", "hideSummary: true", "showToc: false", "pin: true", "pinned: true", "comments: false",
        "location: Passau", "status: finished", "seo: {title: A}", "sitemap: {disable: true}", "author: A. Lock",
        "summary: Locks of the canal", "draft: false", "share: false", "license_url: a", "params: {locked: true}",
    ]
    private static let otherFiles = [
        "package.json": "{\"name\": \"a\", \"private\": true}", "archetypes/default.md": front("draft: true"),
        ".env": "PASSWORD=abc", "README.md": "# Our site\n\nWrite\n\n    hidden: true\n\nto hide an album.",
        "netlify.toml": "[build]\npublish = \"public\"", "static/app.js": "const a = {hidden: true}",
        "content/a/index.html": "<style>\na {\n  visibility: hidden;\n}\n</style>", "content/a/draft.txt": "A poem",
        "content/a/0.jpg.pp3": "[Crop]\nEnabled=false", "content/a/Budget.xlsx": "",
    ]

    private var random = Seeded(state: 0)

    private func pick<Element>(_ elements: [Element]) -> Element { elements.shuffled(using: &random)[0] }

    private func some<Element>(_ elements: [Element]) -> [Element] {
        Array(elements.shuffled(using: &random).prefix(Int.random(in: 0...4, using: &random)))
    }

    private func sentence() -> String {
        let form = pick(Self.sentences)
        let withNoun = form.prefix(2) + form.dropFirst(2).replacing("#", with: pick(Self.nouns))
        return withNoun.replacing("%", with: Self.words[Int.random(in: Self.words.indices, using: &random)]).description
    }

    private func prose() -> String {
        (["It rained."] + (0..<6).map { _ in sentence() } + some(Self.lines)).joined(separator: "\n\n")
    }

    private func sheet() -> String {
        let columns = some(Self.columns) + [("\(pick(Self.words)) \(pick(Self.nouns))", pick(["yes", "no", "x"]))]
        let rows = [["image", "caption"] + columns.map(\.0), ["0.jpg", "\"\(prose())\""] + columns.map(\.1)]
        return rows.map { $0.map { $0.hasPrefix("\"") ? $0 : "\"\($0)\"" }.joined(separator: ",") }.joined(
            separator: "\n")
    }

    private func site() -> [String: String] {
        var files = Dictionary(uniqueKeysWithValues: some(Self.otherFiles.sorted { $0.key < $1.key }).map { ($0, $1) })
        for album in ["content/a/", "content/\(pick(Self.words)) \(pick(Self.nouns))/"] {
            files[album + "0.jpg"] = ""
            files[album + "1.jpg"] = "caption=" + pick(Self.words)
            let keys = ["title: The \(pick(Self.words))"] + some(Self.otherKeys)
            files[album + "index.md"] = front(keys.joined(separator: "\n"), prose())
            files[album + "items.csv"] = sheet()
            files[album + "1.md"] = prose()
            files[album + pick(["notes.txt", "About the trip.md", "letter.rtf"])] = prose()
        }
        return files
    }

    func testHarmlessSitesBuild() throws {
        for seed in 0..<200 {
            random = Seeded(state: UInt64(seed) << 32)
            let files = site()
            let result = try load(files)
            let errors = result.messages.filter { $0.contains(": error: ") }
            guard result.site?.itemCount == 4 else { return XCTFail("seed \(seed): \(errors)") }
        }
    }
}

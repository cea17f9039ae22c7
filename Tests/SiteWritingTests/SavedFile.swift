/// A file as people save it, with the bytes of each of its entries.
struct SavedFile {
    var name: String
    var text = ""
    /// By picture or key, each with the comments that belong to it, and without a last comma or line end.
    var entries: [String: String] = [:]
    /// Comments, titles and private cells, which no edit may lose.
    var remarks: [String] = []

    var isSheet: Bool { name.hasSuffix("sv") }

    mutating func add(_ entry: String, for owner: String, then rest: String = "\n") {
        entries[owner] = entry
        text += entry + rest
    }

    /// To the settings, above all that they have.
    mutating func addLanguages() {
        let lineEnd = text.utf8.contains(13) ? "\r\n" : "\n"
        let mark = text.unicodeScalars.first == "\u{feff}" ? "\u{feff}" : ""
        let rest = String(text.unicodeScalars.dropFirst(mark.unicodeScalars.count))
        text = mark + "language: de" + lineEnd + "languages: [en, ar]" + lineEnd + rest
    }

    mutating func remark() -> String {
        remarks.append("remark \(remarks.count)!")
        return remarks[remarks.count - 1]
    }
}

extension SeededRandom {
    mutating func manifest(of pictures: [String]) -> SavedFile {
        let file =
            switch number(below: 7) {
            case 0, 1: blockList(of: pictures)
            case 2: flowList(of: pictures)
            case 3: json(of: pictures)
            default: sheet(of: pictures)
            }
        return saved(file)
    }

    /// The keys of an index, or of the settings.
    mutating func keys(in name: String) -> SavedFile {
        var file = SavedFile(name: name)
        let isIndex = name.hasSuffix(".md")
        if isIndex { file.text = pick(["---\n", "\n--- \n"]) }
        let entries = [
            "title": ["title: Coast", "Title:   'The ''coast'''", "\"title\": \"Co\\u0061st\""],
            "description": [
                "description: >\n  Long\n  words", "description: |-\n    One\n\n    two", "description: runs\n  on",
            ],
            "params": ["params: {kept: 1}", "params:\n    kept: [1,\n      2]", "params: {\n  kept: 1,\n}"],
            "layout": [
                "layout: masonry", "layout: {type: masonry, gap: 2}",
                "layout:\n   type: masonry\n   at: {compact: {gap: 1}}",
            ],
        ]
        for (key, spellings) in entries.sorted(by: { $0.key < $1.key }) where key == "title" || chance(0.8) {
            if chance(0.5) { file.text += pick(["", "\n"]) + "# \(file.remark())\n" }
            file.add(pick(spellings), for: key)
        }
        if isIndex { file.text += pick(["---\n", "...\n", "---\n\nSome *words*.\n"]) }
        return saved(file)
    }

    /// With the habits of some program.
    private mutating func saved(_ file: SavedFile) -> SavedFile {
        var file = file
        if chance(0.3) { file.text.removeLast() }
        if chance(0.4) {
            file.text = file.text.replacing("\n", with: "\r\n")
            file.entries = file.entries.mapValues { $0.replacing("\n", with: "\r\n") }
        }
        if chance(0.3) { file.text = "\u{feff}" + file.text }
        return file
    }

    private mutating func blockList(of pictures: [String]) -> SavedFile {
        var file = SavedFile(name: pick(["items.yaml", "items.yml"]))
        let start = pick(["", "---\n", "items:\n"])
        let indent = start == "items:\n" ? pick(["", "  ", "    "]) : ""
        file.text = "# \(file.remark())\n\n" + start
        var hasAnchor = false
        for picture in pictures {
            var lines = pick([
                ["- \(picture)"], ["- \"\(picture)\""], ["- {image: \(picture), title: 'Old, very'}"],
                ["- image: \(picture)", "  caption: |", "    One", "", "    # two", "  tags:", "  - ice", "  - sea"],
                ["-   Title: \"Old\"", "    image: \(picture)", "    alt: a plain text", "      that runs on"],
                ["-", "  image: \(picture)", "  tags: [ice,sea]", "  title:", "  alt: >-", "    Folded", "    words"],
                ["- image: \(picture)", hasAnchor ? "  credit: *ada" : "  credit: &ada Ada"],
            ])
            hasAnchor = hasAnchor || lines.contains { $0.contains("&") }
            if chance(0.4), !lines[0].contains("Title") { lines[0] += "  # \(file.remark())" }
            if chance(0.4) { lines.insert("# \(file.remark())", at: 0) }
            let entry = lines.map { $0.isEmpty ? "" : indent + $0 }.joined(separator: "\n")
            file.add(entry, for: picture, then: pick(["\n", "\n", "\n\n", "\n\n# heading\n\n"]))
        }
        return file
    }

    private mutating func flowList(of pictures: [String]) -> SavedFile {
        var file = SavedFile(name: "items.yaml", text: "[\n")
        for picture in pictures {
            let comment = chance(0.4) ? "  # \(file.remark())\n" : ""
            let entry = pick([picture, "{image: \(picture)}", "{ title: Old,\n    image: '\(picture)', tags: [a, b] }"])
            let comma = picture == pictures.last ? pick(["", ","]) : ","
            let after = chance(0.4) ? " # \(file.remark())" : ""
            file.add(comment + "  " + entry, for: picture, then: comma + after + "\n")
        }
        file.text += "]\n"
        return file
    }

    private mutating func json(of pictures: [String]) -> SavedFile {
        let (opening, closing) = pick([("[", "]"), ("{\"items\": [", "]}")])
        let lineEnd = pick(["", "\n", "\n\t"])
        var file = SavedFile(name: "items.json", text: opening + lineEnd)
        for picture in pictures {
            let entry = pick([
                "\"\(picture)\"", "{\"image\":\"\(picture)\",\"title\":\"\\ud83c\\udf0b \\/\",\"alt\":null}",
                "{\n    \"tags\": [\n      \"ice\"\n    ],\n    \"image\": \"\(picture)\"\n  }",
            ])
            file.add(entry, for: picture, then: (picture == pictures.last ? "" : ",") + lineEnd)
        }
        file.text += closing + "\n"
        return file
    }

    private mutating func sheet(of pictures: [String]) -> SavedFile {
        let separator = pick([",", ";", ";", "\t", "|"])
        var file = SavedFile(name: separator == "\t" ? "items.tsv" : "items.csv")
        let quote = pick(["", "", "\""])
        func row(_ cells: [String]) -> String {
            cells.map { $0.hasPrefix("\"") ? $0 : quote + $0 + quote }.joined(separator: separator)
        }
        if chance(0.2) { file.text += "sep=\(separator)\n" }
        if chance(0.5) { file.text += row([file.remark(), "", "", ""]) + "\n\n" }
        file.text += row(["Shelf", "Image", "Title", "Tags"]) + "\n"
        let tags = pick([["\"ice, sea\"", "ice", ""], ["\"Hartley, J; Wood\"", "\"a; b\"", ""]])
        for picture in pictures {
            let shelf = chance(0.6) ? file.remark() : ""
            let cells = [shelf, picture, pick(["", "Old", "\"One\ntwo \"\"2\"\"\"", " spaced "]), pick(tags)]
            file.add(row(Array(cells.prefix(pick([2, 4, 4])))), for: picture)
            if chance(0.2) { file.text += row([file.remark()]) + "\n" }
        }
        return file
    }
}

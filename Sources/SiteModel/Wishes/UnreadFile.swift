import Files

/// A file that gridsite does not read as settings, though its owner may have meant it to be.
struct UnreadFile {
    /// What its name says that it was meant for.
    enum Purpose {
        case settings, index, manifest
    }

    /// Settings are far smaller.
    static let largest = 1 << 20

    private static let purposes: [String: Purpose] = [
        "gridsite": .settings, "settings": .settings, "config": .settings, "site": .settings,
        "index": .index, "album": .index, "gallery": .index, "items": .manifest,
    ]
    private static let textEndings: Set = [
        "", "txt", "text", "rtf", "md", "markdown", "yaml", "yml", "toml", "json", "ini", "conf", "cfg",
    ]
    private static let tableEndings: Set = ["csv", "tsv"]
    /// What sync services leave in place of a file that they have not fetched.
    private static let placeholderEndings: Set = ["icloud", "nextcloud", "owncloud", "rsls", "rslsi", "cloud"]
    private static let workbookEndings: Set = ["xlsx", "xlsm", "xlsb", "xls", "ods", "numbers", "gsheet"]
    private static let documentEndings: Set = ["docx", "doc", "odt", "pages", "gdoc"]

    /// Absolute.
    let path: String
    /// From the site folder.
    let displayPath: String
    /// In lower case, and without a leading dot.
    private let stem: String
    private let ending: String

    init(named name: String, in folder: String, displayPrefix: String) {
        path = folder + "/" + name
        displayPath = displayPrefix + name
        let bare = name.folded.hasPrefix(".") ? String(name.folded.dropFirst()) : name.folded
        (stem, ending) = splitExtension(of: bare)
    }

    var location: SourceLocation { SourceLocation(file: displayPath) }

    var purpose: Purpose? { Self.purpose(ofName: stem, isText: !isWorkbook && !isDocument) }

    /// Whether people type this kind of file, where others are written by programs.
    var isTyped: Bool { Self.textEndings.contains(ending) || Self.tableEndings.contains(ending) }

    /// For `index.md.bak`, but not for the `index.html` of an old web gallery.
    var isNamedLikeSettings: Bool {
        purpose != nil
            && (isTyped || Self.textEndings.contains(splitExtension(of: stem).extension) && stem.contains("."))
    }

    /// Code and subtitles have their own uses for our words.
    var isForOtherReaders: Bool { ["js", "css", "php", "srt", "vtt"].contains(ending) }
    /// Whether it is named like the table of an export of iCloud.
    var isNamedForICloud: Bool { stem.hasPrefix(ICloudDetails.tableStem) }
    var isWorkbook: Bool { Self.workbookEndings.contains(ending) }
    var isDocument: Bool { Self.documentEndings.contains(ending) }

    /// The file that a cloud's placeholder stands for.
    var missingFile: FileEntry? { Self.placeholderEndings.contains(ending) ? FileEntry(name: stem) : nil }

    /// By the first word of a name, less one slip: `gridsite (1).yaml`, `indx.md.txt`.
    ///
    /// Further words make another name of it, as in `Site plan.docx`. They do not where a text file starts with one of
    /// gridsite's own names, since sync programs add any words to those.
    static func purpose(ofName name: String, isText: Bool) -> Purpose? {
        let words = String(name.prefix { $0 != "(" }).parts(between: " ._-").filter { $0 != "copy" && $0 != "of" }
        guard let first = words.first?.filter(\.isLetter) else { return nil }
        let ours = ["gridsite", "index", "items"].first {
            $0.first == first.first && editDistance(Array(first.utf8), Array($0.utf8)) <= 1
        }
        guard (ours != nil && isText) || words.dropFirst().allSatisfy(addsNothingToName) else { return nil }
        return purposes[ours ?? first]
    }

    private static func addsNothingToName(_ word: String) -> Bool {
        let known = [textEndings, tableEndings, workbookEndings, Set(purposes.keys), ["new", "old", "final", "bak"]]
        return word.contains(where: \.isNumber) || known.contains { $0.contains(word) }
    }

    /// Nil for a file that is large, or is no text. Keys have plain letters, which outlast a wrong encoding.
    var text: String? {
        guard let file = try? OpenFile(path), let size = try? file.size(), size <= Self.largest,
            let bytes = try? file.readAll().filter({ $0 != 0 })
        else { return nil }
        let controlCount = bytes.count { $0 < 9 || (14..<32).contains($0) }
        guard controlCount * 50 <= bytes.count else { return nil }
        let text = String(decoding: bytes, as: UTF8.self).drop { $0 == "\u{feff}" || $0 == "\u{fffd}" }
        return String(text).withoutMarkup
    }

    /// Its wishes, each with its line, but for those that one of the texts that are `read` has too.
    func wishes(in text: String, besides read: @autoclosure () -> [String]) -> [(wish: Wish, line: Int?)] {
        if let wish = wishInName(isEmpty: text.trimmed.isEmpty) { return [(wish, nil)] }
        if Self.tableEndings.contains(ending) || Self.startsLikeSheet(text) { return wishesInColumns(of: text) }
        let found = KeyLine.all(inFile: text).compactMap { line, pair in
            Wish(key: pair.key, value: pair.value, in: place(of: pair)).map { (wish: $0, line: line, pair: pair) }
        }
        guard !found.isEmpty else { return [] }
        let followed = read().flatMap(KeyLine.all(inFile:)).map(\.pair)
        let unfollowed = found.filter { stray in
            !followed.contains { $0.key == stray.pair.key && $0.text == stray.pair.text }
        }
        return unfollowed.map { ($0.wish, $0.line) }
    }

    func refusal(of wish: Wish, atLine line: Int?, escape: String) -> Diagnostic {
        .unmetWish(
            at: SourceLocation(file: displayPath, line: line), "this file is not read, so it would \(wish.failure)",
            advice: wish.advice(), escape: escape)
    }

    private func place(of pair: KeyLine) -> WishPlace {
        if isNamedLikeSettings { return purpose == .manifest ? .key : .settings }
        // Programs write JSON, with keys of their own.
        return isTyped && ending != "json" && pair.isSpeltAsKey ? .key : .text
    }

    /// A spreadsheet may be saved as `items.txt` or `items.csv.bak`.
    private static func startsLikeSheet(_ text: String) -> Bool {
        let names = String(text.prefix { !$0.isNewline }).parts(between: "\t;,").map(\.withoutQuotationMarks.folded)
        return names.count > 1 && names.contains(where: SourceKey.names.contains)
    }

    /// `password.txt`, `.nomedia.txt`, or an empty `DO NOT PUBLISH`. A `draft.txt` with text in it is just a draft.
    private func wishInName(isEmpty: Bool) -> Wish? {
        guard isTyped, let wish = KeyReading(exactly: stem)?.wish(with: .yes, in: .column) else { return nil }
        let needsNoContent = KeyReading(exactly: stem)?.meaning == .password || stem.filter(\.isLetter) == "nomedia"
        return isEmpty || needsNoContent ? wish : nil
    }

    private func wishesInColumns(of text: String) -> [(wish: Wish, line: Int?)] {
        let firstLine = text.utf8.prefix { $0 != 10 }
        let delimiter = "\t;,".utf8.first(where: firstLine.contains) ?? UInt8(ascii: ",")
        let rows = CSVParser(text.utf8, delimiter: delimiter, file: displayPath).rows
        guard let header = rows.first else { return [] }
        let columns = ColumnWishes(file: displayPath, header: header, rows: Array(rows.dropFirst()))
        let found = header.cells.compactMap { columns.wish(inColumn: $0.column, named: $0.text) { _ in false } }
        return found.filter { $0.line != header.line }.map { ($0.0, $0.line) }
    }
}

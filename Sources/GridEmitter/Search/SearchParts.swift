import SiteModel

/// The index of a large site, in parts.
///
/// Each part bears a stamp, and `index.js` says which it must be, so a part of another build is never believed. The
/// records of a run of entries have the stamp of that run, so that a new caption changes few of them.
final class SearchParts: Sendable {
    private static let folder = SiteContext.searchAddress.folder + "parts/"
    private static let runLength = 512
    /// Results are far apart, so each may need a part of its own.
    private static let recordsInPart = 16
    private static let entriesForEachSuffixPart = 64

    private let index: SearchIndex
    private let entries: [any SearchEntry]
    private let runs: [(numbers: Range<Int>, fingerprint: Fingerprint)]
    private let suffixPartCount: Int
    private let suffixes: Lazy<SuffixTable>

    init(of index: SearchIndex) {
        let entries = index.pages as [any SearchEntry] + index.items
        let partCount = entries.count / Self.entriesForEachSuffixPart
        self.index = index
        self.entries = entries
        runs = entries.indices.cut(every: Self.runLength).map { numbers in
            (numbers, Fingerprint(entries[numbers].map(\.fingerprint), index.site.words.language))
        }
        suffixPartCount = partCount
        suffixes = Lazy { SuffixTable(of: Vocabulary(of: entries, words: index.site.words), partCount: partCount) }
    }

    var documents: [Document] {
        let whole = Fingerprint(runs.map(\.fingerprint), index.filters.map(\.name))
        let (fingerprint, stamp) = (index.fingerprint, whole.stamp)
        let filters = index.filters.enumerated().map { number, filter in
            part("filter", number, stamp: stamp, from: fingerprint) { self.index.write(filter, to: &$0) }
        }
        return records + filters + words(stamp: stamp, from: fingerprint) + [front(stamp: stamp)]
    }

    private func front(stamp: String) -> Document {
        index.front { [self] json in
            json.field("stamp", stamp)
            json.field("runLength") { $0.write(Self.runLength) }
            json.field("runStamps") { $0.write(row: runs.map(\.fingerprint.stamp)) }
            json.field("recordsInPart") { $0.write(Self.recordsInPart) }
            json.field("firstKeys") { json in
                json.array { json in for key in suffixes.value.firstKeys { json.write(json: key.quoted) } }
            }
        }
    }

    private var records: [Document] {
        runs.flatMap { run in
            let chapters = entries[run.numbers].map(\.chapterFingerprint)
            let fingerprint = Fingerprint(index.site.fingerprint, run.fingerprint, chapters)
            let stamp = run.fingerprint.stamp
            return run.numbers.cut(every: Self.recordsInPart).map { numbers in
                part("records", numbers.lowerBound / Self.recordsInPart, stamp: stamp, from: fingerprint) {
                    self.writeRecords(numbers, to: &$0)
                }
            }
        }
    }

    private func writeRecords(_ numbers: Range<Int>, to json: inout JSONWriter) {
        json.objects(entries[numbers]) { $1.writeRecord(to: &$0, words: index.site.words, links: index.links) }
    }

    private func words(stamp: String, from fingerprint: Fingerprint) -> [Document] {
        (0..<suffixPartCount).map { number in
            var document = part("words", number, stamp: stamp, from: fingerprint) { json in
                json.array { $0.write(json: self.suffixes.value.lines(inPart: number)) }
            }
            // The first to be made makes the table.
            document.takesAllCores = true
            return document
        }
    }

    private func part(
        _ kind: String, _ number: Int, stamp: String, from fingerprint: Fingerprint,
        content: @escaping @Sendable (inout JSONWriter) -> Void
    ) -> Document {
        let name = kind + String(number)
        return Document(path: Self.folder + name + ".js", audience: index.site.audience, fingerprint: fingerprint) {
            var json = JSONWriter()
            json.object { json in
                json.field("stamp", stamp)
                json.field("content", content)
            }
            return json.script(setting: name)
        }
    }
}

extension Range<Int> {
    fileprivate func cut(every length: Int) -> [Range<Int>] {
        stride(from: lowerBound, to: upperBound, by: length).map { $0..<Swift.min($0 + length, upperBound) }
    }
}

extension Fingerprint {
    fileprivate var stamp: String { String(UInt32(truncatingIfNeeded: value), radix: 16) }
}

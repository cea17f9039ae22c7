import SiteModel

/// Every ending of every word, in order, with the entries that have it. Whatever is inside a word begins one of its
/// endings, so scripts/search/lookup.js finds it in a few neighbouring lines, and fetches only the parts with those.
///
/// A line is `"key numbers"`. Where too much begins with a key, its line is `"key !numbers"`, and answers for it all.
struct SuffixTable: Sendable {
    private struct Suffix: Sendable {
        var key: SuffixKey
        /// In the vocabulary.
        var word: Int
    }

    /// JSON strings, each followed by a comma.
    private struct Lines: Sendable {
        var bytes: [UInt8] = []
        var starts: [(key: SuffixKey, offset: Int)] = []

        mutating func add(_ key: SuffixKey, _ numbers: [Int32], answersForAll: Bool = false) {
            starts.append((key, bytes.count))
            bytes.append(UInt8(ascii: "\""))
            key.append(to: &bytes)
            bytes += (answersForAll ? " !" : " ").utf8
            bytes += encoded(ascending: numbers).utf8
            bytes += "\",".utf8
        }
    }

    private static let usualKeyLength = 8

    /// Of each part that has lines.
    private(set) var firstKeys: [SuffixKey] = []
    private var parts: [[UInt8]] = []

    /// One term needs about `mostBytes` of lines at most.
    init(of vocabulary: Vocabulary, partCount: Int, mostBytes: Int = 24_000) {
        let folded = vocabulary.words.concurrentMap(foldedWords)
        var wordsByUnit: [UInt16: [Int]] = [:]
        for (place, pieces) in folded.enumerated() {
            for unit in pieces.joined() where wordsByUnit[unit]?.last != place {
                wordsByUnit[unit, default: []].append(place)
            }
        }
        // One first letter at a time, so that the endings are never all in memory.
        let letters = wordsByUnit.sorted { $0.key < $1.key }.concurrentMap { unit, places in
            var suffixes: [Suffix] = []
            for place in places {
                for piece in folded[place] {
                    for index in piece.indices where piece[index] == unit {
                        suffixes.append(Suffix(key: SuffixKey(piece[index...]), word: place))
                    }
                }
            }
            suffixes.sort { $0.key < $1.key }
            var lines = Lines()
            Self.write(suffixes[...], sharing: 1, of: vocabulary, mostBytes: mostBytes, to: &lines)
            return lines
        }
        cut(letters, into: partCount)
    }

    /// The lines of a part, with commas between them. The last few parts may have none.
    func lines(inPart number: Int) -> [UInt8] { number < parts.count ? Array(parts[number].dropLast()) : [] }

    /// The keys of these suffixes have their first `length` units in common.
    private static func write(
        _ suffixes: ArraySlice<Suffix>, sharing length: Int, of vocabulary: Vocabulary, mostBytes: Int,
        to lines: inout Lines
    ) {
        func numbers(of some: ArraySlice<Suffix>) -> [Int32] { vocabulary.numbers(ofAny: some.lazy.map(\.word)) }
        let size = suffixes.reduce(0) { $0 + usualKeyLength + vocabulary.numbers[$1.word].count }
        var rest = suffixes
        guard size > mostBytes, let first = suffixes.first, first.key != suffixes.last?.key else {
            while let key = rest.first?.key { lines.add(key, numbers(of: rest.take { $0.key == key })) }
            return
        }
        lines.add(first.key.prefix(length), numbers(of: suffixes), answersForAll: true)
        while let unit = rest.first?.key[length] {
            let longer = rest.take { $0.key[length] == unit }
            if unit != 0 { write(longer, sharing: length + 1, of: vocabulary, mostBytes: mostBytes, to: &lines) }
        }
    }

    /// Into parts of about one size.
    private mutating func cut(_ letters: [Lines], into count: Int) {
        let total = letters.reduce(0) { $0 + $1.bytes.count }
        var written = 0
        for lines in letters {
            for (index, start) in lines.starts.enumerated() {
                if written * count >= parts.count * total {
                    firstKeys.append(start.key)
                    parts.append([])
                }
                let end = index + 1 < lines.starts.count ? lines.starts[index + 1].offset : lines.bytes.count
                parts[parts.count - 1] += lines.bytes[start.offset..<end]
                written += end - start.offset
            }
        }
    }
}

extension ArraySlice {
    /// Removes the first elements, for as long as they pass the test.
    fileprivate mutating func take(while isWanted: (Element) -> Bool) -> ArraySlice {
        let taken = prefix(while: isWanted)
        self = self[taken.endIndex...]
        return taken
    }
}

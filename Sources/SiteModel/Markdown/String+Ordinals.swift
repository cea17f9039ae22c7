extension String {
    /// In many languages a date starts like the item of a numbered list: "14. Juni". Markdown would take its number
    /// out of the words, and count on from there. So the dot is escaped before a month, and where no second item follows.
    var withOrdinalsEscaped: String {
        guard utf8.first?.isDigit == true || utf8.contains(10), utf8.contains(UInt8(ascii: ".")) else { return self }
        var lines = utf8.split(separator: 10, omittingEmptySubsequences: false).map { Array($0) }
        var isInCode = false
        let numbered = lines.indices.filter { index in
            if lines[index].starts(with: "```".utf8) || lines[index].starts(with: "~~~".utf8) { isInCode.toggle() }
            let figures = lines[index].prefix(while: \.isDigit).count
            return !isInCode && figures > 0 && lines[index].dropFirst(figures).starts(with: ". ".utf8)
        }
        guard !numbered.isEmpty else { return self }
        let areDates = numbered.allSatisfy { Self.startsWithDay(lines[$0]) }
        guard areDates || numbered.count == 1 else { return self }
        for index in numbered {
            lines[index].insert(UInt8(ascii: "\\"), at: lines[index].prefix(while: \.isDigit).count)
        }
        return String(decoding: Array(lines.joined(separator: [10])), as: UTF8.self)
    }

    /// "14. Juni" or "14. 6. 2024".
    private static func startsWithDay(_ line: [UInt8]) -> Bool {
        let words = DateWords.of(String(decoding: line.prefix(40), as: UTF8.self))
        guard words.count > 1, let day = Int(words[0]), day <= 31 else { return false }
        return MonthNames.number(of: words[1]) != nil
            || (words.count > 2 && Int(words[1]) != nil && Int(words[2]) != nil)
    }
}

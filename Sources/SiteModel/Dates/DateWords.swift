import Foundation

/// Takes the text of a date apart, and puts the words that catalogues use in other languages into English.
enum DateWords {
    /// Phrases whose dots and spaces would part them, the longest first.
    private static let eras = [
        ("b.c.e", "bce"), ("b.c", "bc"), ("a.d", "ad"), ("c.e.", "ce"), ("v. chr", "bc"), ("v.chr", "bc"),
        ("n. chr", "ad"), ("n.chr", "ad"), ("av. j.-c", "bc"), ("avant j.-c", "bc"), ("apr. j.-c", "ad"),
        ("a. c.", "bc"), ("a.c.", "bc"), ("d. c.", "ad"), ("d.c.", "ad"), ("p.n.e", "bc"), ("до н. е", "bc"),
        ("до н.е", "bc"),
    ]
    private static let centuries = Set(
        """
        century centuries cent jahrhundert jahrhunderts jh jhd jhdt siècle siècles siglo siglos secolo secoli sec
        eeuw século séculos séc wiek wieku століття ст 世紀 世纪 세기 القرن
        """.parts(between: " \n"))
    private static let decades: Set = [
        "années", "década", "decade", "años", "anni", "anos", "jaren", "lata", "年代", "년대",
    ]
    private static let erasBeforeNumber: Set = ["紀元前", "公元前", "기원전"]
    private static let romanNumerals = [
        "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii", "xiv", "xv", "xvi", "xvii",
        "xviii", "xix", "xx", "xxi",
    ]

    /// Runs of digits and runs of letters, in lower case. An era such as B.C. is one word.
    static func of(_ text: String) -> [String] {
        var words = [""]
        let folded = text.folded
        let hasInitials = text.utf8.count { $0 == UInt8(ascii: ".") } > 1
        let written = hasInitials ? eras.filter { strstr(folded, $0.0) != nil } : []
        for character in written.reduce(folded, { $0.replacing($1.0, with: " \($1.1) ") }) {
            let isWord = character.isLetter || character.isNumber
            if !isWord || words[words.count - 1].last?.isASCIIDigit == !character.isASCIIDigit { words.append("") }
            if isWord { words[words.count - 1].append(character) }
        }
        return words.filter { !$0.isEmpty }
    }

    /// `XIXe siècle` becomes `19 th century`, and `années 1920` becomes `1920 s`.
    static func inEnglish(_ words: [String]) -> [String] {
        let era = words.contains(where: erasBeforeNumber.contains) || words.contains("bc") ? ["bc"] : []
        // Polish and Spanish shorten the word to a letter: "XIX w.", "s. XIX".
        let isShortened =
            words.contains { ["w", "s"].contains($0) } && words.contains { $0.count > 1 && romanNumber($0) != nil }
        if isShortened || words.contains(where: centuries.contains) {
            let numbers = words.compactMap { Int($0) ?? romanNumber($0) }
            guard numbers.allSatisfy({ $0 <= romanNumerals.count }) else { return words }
            return numbers.flatMap { [String($0), "th"] } + ["century"] + era
        }
        let suffix = words.contains(where: decades.contains) ? ["s"] : []
        guard !suffix.isEmpty || words.contains(where: erasBeforeNumber.contains) else { return words }
        return words.filter { Int($0) != nil }.flatMap { [$0] + suffix } + era
    }

    /// French adds an ending: `XIXe`, `XIXème`.
    private static func romanNumber(_ word: String) -> Int? {
        let numeral = word.prefix { "ivx".contains($0) }
        guard ["", "e", "er", "ème", "eme"].contains(word.dropFirst(numeral.count)) else { return nil }
        return romanNumerals.firstIndex(of: String(numeral)).map { $0 + 1 }
    }
}

extension Character {
    fileprivate var isASCIIDigit: Bool { asciiValue?.isDigit == true }
}

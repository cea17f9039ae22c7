func boolean(_ text: String, inTable: Bool = false) -> Bool? {
    switch text.trimmed.folded {
    case "true", "yes": true
    case "false", "no": false
    case "1", "x": inTable ? true : nil
    case "0": inTable ? false : nil
    default: nil
    }
}

/// A finite number in decimal digits.
func decimal(_ text: some StringProtocol) -> Double? {
    guard text.utf8.allSatisfy({ $0.isDigit || "+-.eE".utf8.contains($0) }), let number = Double(text), number.isFinite
    else { return nil }
    return number
}

extension Field {
    /// Trimmed; nil if that leaves nothing.
    var text: String? {
        guard let text = node.text?.cleaned.trimmed else {
            if let remedy = remedyForTranslations { return reject(expecting: "text", remedy: remedy) }
            return reject(expecting: "text, in quotes if it starts with [ or { or holds \": \"")
        }
        // A block of YAML starts on the line after its key.
        if text.utf8.contains(10) {
            let strays = StrayWishes(start: SourceLocation(file: file.name, line: line + 1))
            let advice = file.isTable ? nil : "it is part of the \(name), so indent it less"
            if let refusal = strays.refusal(in: text, advice: advice) { file.reporter.add(refusal) }
        }
        return text.isEmpty ? nil : text
    }

    /// For a map by language where none is read.
    private var remedyForTranslations: String? {
        guard let keys = node.entries?.map(\.key), !keys.isEmpty, keys.allSatisfy(Languages.isCode) else { return nil }
        return isByLanguage ? "write it once, since it is the same in all languages" : file.languages.remedyForUnlisted
    }

    /// Nil for `""`. A spreadsheet's cell may hold its owner's own notes instead, and nothing is said of those.
    var webAddress: String? {
        guard let text else { return nil }
        let hasScheme = ["https://", "http://"].contains(where: text.folded.hasPrefix)
        if hasScheme, !text.contains(where: \.isWhitespace) { return text }
        if file.isTable { return nil }
        return reject(expecting: "an address, such as https://creativecommons.org/licenses/by/4.0/")
    }

    /// For a key that holds words. No message repeats them, since they may be a password.
    func warnIfCutAtHash() {
        guard node.isCutAtHash else { return }
        warn(
            "the \(name) ends before the #, which starts a comment",
            remedy: "put the whole text in quotes; or, if it is a comment, put a space after the #")
    }

    var flag: Bool? {
        node.text.flatMap { boolean($0, inTable: file.isTable) }
            ?? reject(expecting: file.isTable ? "true, false, yes, no, 1, 0 or x" : "true or false")
    }

    func integer(in range: ClosedRange<Int>) -> Int? {
        if let number = node.text.flatMap({ decimal($0.trimmed) }).flatMap(Int.init(exactly:)), range.contains(number) {
            return number
        }
        return reject(expecting: "a whole number from \(range.lowerBound) to \(range.upperBound)")
    }

    var number: Double? { node.text.flatMap { decimal($0.trimmed) } ?? reject(expecting: "a number") }

    /// In CSS pixels, with or without `px`.
    func length(in range: ClosedRange<Double> = 0...Limit.length, allowsZero: Bool = true) -> Double? {
        let digits = node.text.map { $0.hasSuffix("px") ? String($0.dropLast(2)) : $0 }
        if let number = digits.flatMap({ decimal($0.trimmed) }), range.contains(number), allowsZero || number > 0 {
            return abs(number)
        }
        let least = allowsZero ? "from \(Int(range.lowerBound))" : "above 0 and"
        return reject(expecting: "a number of pixels \(least) up to the limit of \(Int(range.upperBound))")
    }

    func choice<Value>(_ choices: [(name: String, value: Value)]) -> Value? {
        let word = node.text?.trimmed.folded
        if let match = choices.first(where: { $0.name == word }) { return match.value }
        let names = choices.map(\.name)
        return reject(
            expecting: "one of \(names.joined(separator: ", "))",
            remedy: word.flatMap { file.reporter.suggestion(for: $0, among: names) })
    }

    func choice<Value: RawRepresentable<String> & CaseIterable>() -> Value? {
        choice(Value.allCases.map { ($0.rawValue, $0) })
    }

    /// A list's elements, or the parts of one text between `,`, `;` or `|`.
    var separated: [Field] { parts(between: ",;|\n") }

    /// The same for names, which may hold a comma. A table has one separator for a whole column.
    var separatedNames: [Field] {
        let keepsCommas = node.text?.hasStrongSeparator == true || file.hasStrongSeparator(inColumn: name)
        return parts(between: keepsCommas ? ";|\n" : ",\n")
    }

    private func parts(between separators: String) -> [Field] {
        guard let text = node.text else { return elements }
        return text.parts(between: separators).map {
            Field(name: name, node: Node(.text($0), line: line), line: line, file: file)
        }
    }

    var tags: [String] { separatedNames.compactMap { $0.text?.onOneLine } }

    /// The same, where they may be translated. The names are nil if there are only translations.
    var translatableTags: (names: [String]?, translations: Translations<[String]>) {
        let (names, translations) = names(\.separatedNames)
        return (names?.map(\.onOneLine), translations.mapValues { $0.map(\.onOneLine) })
    }

    /// From -1, a reject, to 5. A spreadsheet may have the stars themselves.
    var rating: Int? {
        let text = node.text?.trimmed ?? ""
        if text == "\u{2212}1" { return -1 }
        if (1...5).contains(text.count), text.allSatisfy({ "*★☆".contains($0) }) {
            return text.count { $0 != "☆" }
        }
        return integer(in: -1...5)
    }

    var params: [String: Param] {
        if case .map(let map) = node.param { map } else { reject(expecting: "key: value pairs") ?? [:] }
    }
}

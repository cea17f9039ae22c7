/// Finds a wish such as `hidden: true` that has ended up in text, where it would be shown and not followed.
struct StrayWishes {
    /// Where the text starts.
    let start: SourceLocation
    /// Whether the text is in an album's index, whose top is where wishes belong.
    var isIndex = false
    /// True for a file with no front matter, which may have been pasted with the fence of a block of code.
    var isWholeFile = false

    /// `advice` takes the place of the wish's own.
    func refusal(in text: String, advice: String? = nil) -> Diagnostic? {
        var lines = MarkdownFile.Lines(rest: Substring(text).utf8)
        var isInCode = false
        // Before the first sentence, keys are likely what is left of front matter.
        var isAtTop = true
        while let line = lines.next()?.trimmed {
            if line.hasPrefix("```") || line.hasPrefix("~~~") {
                isInCode.toggle()
                continue
            }
            // Below front matter, a block of code is an example, unless it opens an index with a password.
            let isExample = isInCode && !(isWholeFile && (isIndex || isAtTop))
            guard !isExample || (isIndex && isAtTop) else { continue }
            let pairs = KeyLine.all(in: line.withoutMarkup)
            if isIndex, let word = Self.wordForPassword(starting: line, isAtTop: isAtTop && isWholeFile) {
                return refusal(of: .password, key: word, atLine: lines.number, isInCode: isInCode, advice: advice)
            }
            if pairs.isEmpty, line.contains(where: \.isLetter) { isAtTop = false }
            for pair in pairs {
                let place = place(of: pair, isAtTop: isAtTop || isInCode)
                guard let wish = Wish(key: pair.key, value: pair.value, in: place) else { continue }
                guard !isExample || wish == .password else { continue }
                return refusal(of: wish, key: pair.key, atLine: lines.number, isInCode: isInCode, advice: advice)
            }
        }
        return nil
    }

    private func place(of pair: KeyLine, isAtTop: Bool) -> WishPlace {
        let opensIndex = isAtTop && isIndex
        if pair.isSpeltAsKey { return opensIndex ? .settings : .key }
        // With no value it is a heading, and below front matter it is the start of a description.
        let mayBeKey = opensIndex && isWholeFile && !pair.key.contains(" ") && pair.value != .missing
        return mayBeKey ? .key : .text
    }

    /// For "Password for the family: …", and for a first line that has lost its colon.
    private static func wordForPassword(starting line: String, isAtTop: Bool) -> String? {
        let words = line.prefix(KeyReading.longestKey).split(separator: " ").map(String.init)
        guard words.count > 1, !line.hasPrefix("`"), KeyReading(exactly: words[0])?.meaning == .password,
            words[0].last != ":"
        else { return nil }
        let saysForWhom = ["for", "für", "pour", "para", "per", "voor", "dla", "для"].contains(words[1].folded)
        let isGiven = saysForWhom && words.dropLast().contains { $0.hasSuffix(":") }
        return isGiven || (isAtTop && words[0].first?.isLowercase == true) ? words[0] : nil
    }

    private func refusal(of wish: Wish, key: String, atLine line: Int, isInCode: Bool, advice: String?) -> Diagnostic {
        let location = SourceLocation(file: start.file, line: (start.line ?? 1) + line - 1)
        let cause = "the line with \(quoted(key)) would \(wish.failure) here, and be published as text"
        guard isInCode else {
            return .unmetWish(
                at: location, cause, advice: advice ?? wish.advice(), escape: "put the line between backticks (`)")
        }
        return .unmetWish(
            at: location, cause,
            advice: "remove the lines of backticks or tildes, and put the keys between two lines of --- at the top",
            escape: "start the file with front matter of its own, and put a sentence before the example")
    }
}

extension String {
    /// Without the tags of HTML and the control words of rich text. Those that end a paragraph become line ends.
    var withoutMarkup: String {
        guard utf8.contains(where: { $0 == UInt8(ascii: "<") || $0 == UInt8(ascii: "\\") }) else { return self }
        var plain: [UInt8] = []
        var rest = Array(utf8)[...]
        while let byte = rest.popFirst() {
            let name = rest.drop { $0 == UInt8(ascii: "/") }.prefix(while: \.isLetter)
            if byte == UInt8(ascii: "\\"), !name.isEmpty {
                rest = rest.dropFirst(name.count).drop { $0.isDigit || $0 == UInt8(ascii: "-") }
            } else if byte == UInt8(ascii: "<"), let end = rest.prefix(200).firstIndex(of: UInt8(ascii: ">")) {
                rest = rest[(end + 1)...]
            } else {
                plain.append(byte)
                continue
            }
            if ["par", "line", "br", "p", "div"].contains(String(decoding: name, as: UTF8.self)) { plain.append(10) }
        }
        return String(decoding: plain, as: UTF8.self)
    }
}

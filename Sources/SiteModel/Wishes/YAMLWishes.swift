import Foundation

/// Refuses a wish that YAML would cut short, join to the line above, or take for something else and then repeat
/// in its complaint.
func checkWishes(inYAML text: String, file: String, firstLine: Int) throws(Diagnostic) {
    try checkFoldedTexts(inYAML: text, file: file, firstLine: firstLine)
    var lines = MarkdownFile.Lines(rest: Substring(text).utf8)
    while let line = lines.next() {
        let location = SourceLocation(file: file, line: firstLine + lines.number - 1)
        guard let (wish, advice) = flaw(inYAMLLine: line) else { continue }
        let subject = wish == .password ? "this password" : "this line about \(wish.key)"
        throw .unmetWish(at: location, "\(subject) would not be read as it stands", advice: advice, escape: nil)
    }
}

/// Refuses a wish in a text that follows a `>`. Once it is parsed, such a text has lost the line ends that would show it.
func checkFoldedTexts(inYAML text: String, file: String, firstLine: Int) throws(Diagnostic) {
    guard text.utf8.contains(UInt8(ascii: ">")) else { return }
    var lines = MarkdownFile.Lines(rest: Substring(text.withUnixLineEnds).utf8)
    var indentOfKey: Int?
    while let line = lines.next() {
        let indent = line.utf8.prefix { $0 == UInt8(ascii: " ") }.count
        guard let outer = indentOfKey, indent > outer || line.isEmpty else {
            let startsFolding = [": >", ": >-", ": >+"].contains(where: line.hasSuffix)
            indentOfKey = startsFolding ? line.utf8.prefix { " -".utf8.contains($0) }.count : nil
            continue
        }
        let strays = StrayWishes(start: SourceLocation(file: file, line: firstLine + lines.number - 1))
        if let refusal = strays.refusal(in: line, advice: "it is part of the text above, so indent it less") {
            throw refusal
        }
    }
}

private func flaw(inYAMLLine line: String) -> (Wish, advice: String)? {
    let words = line.trimmed
    let key = String(words.prefix { $0.isLetter || $0 == "_" })
    let rest = String(words.dropFirst(key.count))
    let isIndented = line.hasPrefix(" ")
    let afterKey = rest.trimmed
    let hasSign = afterKey.first.map(":;=：".contains) == true
    let value = hasSign ? String(afterKey.dropFirst()).trimmed : afterKey
    let place: WishPlace = isIndented ? .text : .settings
    guard !value.isEmpty, let wish = Wish(key: key, value: WishValue(value), in: place) else { return nil }

    let spelling = "write \(quoted(wish.key)), a colon and a space before its value"
    // Without a sign, an indented line is just more of the text above it.
    guard hasSign else { return !isIndented && rest.hasPrefix(" ") && !rest.contains(": ") ? (wish, spelling) : nil }
    guard afterKey.hasPrefix(": ") || afterKey.hasPrefix(":\t") else { return (wish, spelling) }
    return isMisread(value, of: wish) ? (wish, "put its value in single quotes") : nil
}

/// A `#` after a space starts a comment, which people set off with another space.
private func isMisread(_ value: String, of wish: Wish) -> Bool {
    guard let first = value.first, !"\"'{".contains(first) else { return false }
    let comments = (" " + value).components(separatedBy: " #").dropFirst()
    let losesItsEnd = comments.contains { !$0.isEmpty && !$0.hasPrefix(" ") }
    switch wish {
    case .password: return "!&*".contains(first) || (losesItsEnd && first != "#")
    case .excludeTags, .ignore: return losesItsEnd && first == "#"
    default: return false
    }
}

/// The line, counted from 0, at which a table seems to start. CommonMark has no tables.
func firstTableLine(in markdown: String) -> Int? {
    guard markdown.utf8.contains(UInt8(ascii: "|")) else { return nil }
    let lines = markdown.withUnixLineEnds.split(separator: "\n", omittingEmptySubsequences: false)
    var isInCode = false
    for (number, line) in lines.enumerated() {
        let text = String(line).trimmed
        if text.hasPrefix("```") || text.hasPrefix("~~~") { isInCode.toggle() }
        guard !isInCode, number > 0, !line.hasPrefix("    "), lines[number - 1].contains("|") else { continue }
        // The rule under the header: `| --- | :-: |`
        if text.contains("|"), text.contains("-"), text.allSatisfy("|-: \t".contains) { return number - 1 }
    }
    return nil
}

extension HidingKey {
    /// The error for a line such as `hidden: true` that has ended up in text, outside a fenced block of code.
    static func strayRefusal(in text: String, at start: SourceLocation, remedy: String) -> Diagnostic? {
        var lines = MarkdownFile.Lines(rest: Substring(text).utf8)
        var isInCode = false
        while let line = lines.next()?.trimmed {
            if line.hasPrefix("```") || line.hasPrefix("~~~") { isInCode.toggle() }
            guard !isInCode, line.utf8.count < 200 else { continue }
            let parts = line.parts(between: ":=#")
            guard parts.count > 1, boolean(parts[1]) == true, !line.hasPrefix("#"),
                ["hidden", "draft", "unlisted", "private", "only_listed", "headless"].contains(normalizedKey(parts[0]))
            else { continue }
            let location = SourceLocation(file: start.file, line: (start.line ?? 1) + lines.number - 1)
            return Diagnostic(.error, at: location, "\(quoted(line)) would hide nothing here", remedy: remedy)
        }
        return nil
    }
}

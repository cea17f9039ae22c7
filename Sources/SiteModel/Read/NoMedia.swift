/// An empty `.nomedia` hides its folder. Any other hides the names that it lists.
func noMediaClaims(in folder: Listing, reporter: Reporter) -> [Claim] {
    var claims: [Claim] = []
    for file in folder.files(where: { $0.kind == .noMedia }) {
        guard let text = reporter.attempt(file.text)?.text else { continue }
        if text.trimmed.isEmpty { claims.append(Claim(.folder(folder), reason: .hidden(by: file.location))) }
        var lines = MarkdownFile.Lines(rest: Substring(text.withUnixLineEnds).utf8)
        while let name = lines.next()?.trimmed {
            guard !name.isEmpty else { continue }
            let location = SourceLocation(file: file.displayPath, line: lines.number)
            let reference = Reference(text: name, location: location, folder: folder)
            claims.append(Claim(.name(reference), reason: .hidden(by: location)))
        }
    }
    return claims
}

/// Text from a file that may name other files: a path, a link or Markdown.
struct Reference {
    var text: String
    var location: SourceLocation
    /// What its paths start from.
    unowned var folder: ContentFolder

    /// The file of the content that the text names. Anything else is reported.
    func file(reporter: Reporter, ifMissing severity: Diagnostic.Severity = .error) -> ContentFile? {
        switch folder.lookUp(text) {
        case .file(let file): return file
        case .hidden(let hiding): reporter.add(hiding.refusal(of: text, at: location))
        case .outside: reporter.add(outside)
        case .folder:
            reporter.add(Diagnostic(severity, at: location, "\(quoted(text)) is a folder", remedy: "name a file in it"))
        case .missing(let name, let place):
            let remedy =
                place.suggestion(for: name, reporter: reporter) ?? "add the file, or mend or remove its name here"
            reporter.add(Diagnostic(severity, at: location, "no file \(quoted(text))", remedy: remedy))
        }
        return nil
    }

    var outside: Diagnostic {
        Diagnostic(
            .error, at: location, "\(quoted(text)) is outside the site's content",
            remedy: "copy the file in beside the others")
    }
}

extension Field {
    func reference(from folder: ContentFolder) -> Reference? {
        text.map { Reference(text: $0, location: location, folder: folder) }
    }
}

extension ContentFolder {
    /// "did you mean …?", for a name with a slip in it, or without its extension or with another.
    func suggestion(for name: String, reporter: Reporter) -> String? {
        let sameStem = files(withStem: name.folded) + files(withStem: splitExtension(of: name.folded).stem)
        if let file = sameStem.first(where: \.kind.isMedia) { return "did you mean \(quoted(file.name))?" }
        return reporter.suggestion(for: name, among: files.map(\.name) + folders.map(\.name))
    }
}

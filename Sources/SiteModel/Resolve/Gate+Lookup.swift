extension Gate {
    /// What a path in someone's text leads to.
    enum Destination {
        case file(ClearedFile)
        case folder(Listing)
        /// A hidden file, or a path in a hidden folder, whatever is or is not there.
        case hidden(Hiding)
        case missing(name: String, in: Listing)
        case outside
    }

    func lookUp(_ path: String, from album: Listing) -> Destination {
        switch content.tree.lookUp(path, from: album) {
        case .file(let file):
            do { return .file(try clear(file, for: album)) } catch { return .hidden(error) }
        case .folder(let folder):
            return hiding(of: folder).map { .hidden($0) } ?? .folder(folder)
        case .missing(let name, let folder):
            return hiding(of: folder).map { .hidden($0) } ?? .missing(name: name, in: folder)
        case .outside:
            return .outside
        }
    }

    /// The file that a reference names. Anything else is reported.
    func file(
        named reference: Reference, ifMissing severity: Diagnostic.Severity = .error, reporter: Reporter
    ) -> ClearedFile? {
        var name: String { quoted(reference.text) }
        switch lookUp(reference.text, from: reference.folder) {
        case .file(let file):
            return file
        case .hidden(let reason):
            reporter.add(reason.refusal(of: reference))
        case .outside:
            reporter.add(reference.outsideRefusal)
        case .folder:
            reporter.add(
                Diagnostic(severity, at: reference.location, "\(name) is a folder", remedy: "name a file in it"))
        case .missing(let missing, let folder):
            let remedy = folder.suggestion(for: missing, reporter: reporter)
            reporter.add(
                Diagnostic(
                    severity, at: reference.location, "no file \(name)",
                    remedy: remedy ?? "add the file, or mend or remove its name here"))
        }
        return nil
    }

    /// The files of `static/` or `templates/` that no symbolic link brings from a hidden place.
    func openFiles(in tree: SourceTree) -> [ClearedFile] {
        tree.listings.flatMap { folder in folder.files.compactMap { try? clear($0, for: folder) } }
    }
}

extension Reference {
    var outsideRefusal: Diagnostic {
        Diagnostic(
            .error, at: location, "\(quoted(text)) is outside the site's content",
            remedy: "copy the file in beside the others")
    }
}

import MediaModel

/// One of the things that `image` names, whether or not it is hidden.
enum NamedAsset {
    case file(ListedFile)
    /// It stands for its pictures.
    case folder(Listing)
    case web(String)
    /// A name without its ending, which several files have.
    case ambiguous(Reference, [ListedFile])
    case missing(Reference)

    /// All that it may stand for.
    var files: [ListedFile] {
        switch self {
        case .file(let file): [file]
        case .folder(let folder): folder.files { $0.kind == .picture }
        case .ambiguous(_, let files): files
        case .web, .missing: []
        }
    }
}

extension SourceTree {
    /// What a text names: one thing, or several with `;` or a line's end between them.
    func assets(named reference: Reference) -> [NamedAsset] {
        let whole = asset(named: reference)
        guard case .missing = whole else { return [whole] }
        let names = reference.text.parts(between: ";\n").map(\.trimmed).filter { !$0.isEmpty }
        return names.isEmpty ? [whole] : names.map { asset(named: reference.part($0, atLine: 0)) }
    }

    /// A leading slash counts from the top of the content, and failing that, from the manifest's folder.
    func asset(named reference: Reference) -> NamedAsset {
        if reference.text.isWebAddress { return .web(reference.text) }
        let relative = String(reference.text.drop { $0 == "/" })
        let paths = relative == reference.text ? [relative] : [reference.text, relative]
        return paths.lazy.compactMap { asset(at: $0, namedBy: reference) }.first ?? .missing(reference)
    }

    private func asset(at path: String, namedBy reference: Reference) -> NamedAsset? {
        switch lookUp(path, from: reference.folder) {
        case .file(let file):
            return .file(file)
        case .folder(let folder):
            // Any other folder is an album of its own.
            return isBelow(folder, reference.folder) ? .folder(folder) : nil
        case .missing(let name, let folder):
            guard path.hasSuffix(name) else { return nil }
            let files = folder.files(withStem: name.folded).filter { $0.kind.isMedia || $0.assetKind != nil }
            if files.count > 1 { return .ambiguous(reference, files) }
            return files.first.map { .file($0) }
        case .outside:
            return nil
        }
    }

    func isBelow(_ folder: Listing, _ other: Listing) -> Bool {
        sequence(first: folder, next: parent).dropFirst().contains(other)
    }
}

extension ListedFile {
    private static let soundEndings: Set = [
        "mp3", "m4a", "m4b", "aac", "wav", "aif", "aiff", "flac", "ogg", "oga", "opus", "wma", "caf", "amr", "mka",
    ]

    /// What its name says that it is, if that is no picture or video.
    var assetKind: AssetKind? {
        guard kind == .other else { return nil }
        if fileExtension == "pdf" { return .document }
        return Self.soundEndings.contains(fileExtension) ? .sound : nil
    }
}

/// Markdown files with a language's code before their ending: `about.en.md`, `index.en.md`, `a.jpg.en.md`.
extension ListedFile {
    /// Nil unless the site has that language. Beside `a.en.jpg`, `a.en.md` is that picture's sidecar.
    var language: Language? {
        guard folder.languages.areSeveral, kind == .markdown else { return nil }
        let (rest, code) = splitExtension(of: stem)
        guard !rest.isEmpty, let language = folder.languages.all.first(where: { $0.slug == code }) else { return nil }
        return folder.files(withStem: stem).contains(where: \.kind.isPictureOrRaw) ? nil : language
    }

    /// The language that it translates into, which is never the site's own.
    var translation: Language? { language.flatMap { $0.isOwn ? nil : $0 } }

    /// Its name without its ending and its code, as it is on the disk.
    var subjectName: String {
        let name = splitExtension(of: name).stem
        return language == nil ? name : splitExtension(of: name).stem
    }

    /// The same in lower case.
    var subjectStem: String { language == nil ? stem : splitExtension(of: stem).stem }
}

extension Listing {
    var languages: Languages { contents.languages }

    /// The Markdown files that have this stem, with or without a language's code after it.
    func markdownInAnyLanguage(withStem stem: String) -> [ListedFile] {
        (files(withStem: stem) + filesWithCode(after: stem)).filter { $0.kind == .markdown }
    }

    /// The Markdown files that have this stem, and then a language's code.
    func filesWithCode(after stem: String) -> [ListedFile] {
        guard languages.areSeveral else { return [] }
        return languages.all.flatMap { files(withStem: "\(stem).\($0.slug)") }.filter { $0.language != nil }
    }
}

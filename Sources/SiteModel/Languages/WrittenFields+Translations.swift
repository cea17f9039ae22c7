extension WrittenFields {
    /// Of all that `a.jpg.en.md` says, its translations and its blanks. The rest is the same in all languages, so it
    /// should only repeat what the `originals` say.
    func asTranslation(in file: ListedFile, of originals: [WrittenFields], reporter: Reporter) -> WrittenFields {
        var kept = filter { $0.value.isMissing || $0.value.isBlank || $0.field == .fields }
        for statement in statements where kept[statement.field] == nil {
            let key = statement.field.name
            guard !originals.contains(where: { $0.meanings[key] == meanings[key] }) else { continue }
            if statement.field == .params, let language = file.translation {
                let translations = [language: statement.value]
                kept.set(.params, to: .missing(at: file.location), from: statement.origin, translations: translations)
                continue
            }
            // These two may have been meant to keep a picture off the site, or off its map.
            let mayHoldBack = [.rating, .position].contains(statement.field)
            reporter.add(
                Diagnostic(
                    mayHoldBack ? .error : .warning, at: file.location,
                    "\(key) is the same in all languages, so it is not read from a translation",
                    remedy: "write it in \(file.subjectName).md"))
        }
        return kept
    }

    /// Once all sources are folded: drops what has no original, and pairs each name with its translations.
    mutating func settleTranslations(in languages: Languages, reporter: Reporter) {
        var phrases = Phrases()
        func check(_ lists: Translations<[String]>, against names: [String], of key: String, at origin: Origin?) {
            for (language, list) in lists where !names.isEmpty && list.count != names.count {
                reporter.add(.unpaired(list, in: language, with: names, of: key, file: origin?.file))
            }
        }
        for statement in statements {
            let field = statement.field
            switch statement.value {
            case .missing(let location):
                reporter.add(.noOriginal(of: field.name, at: location, in: languages.own))
                self[field] = nil
            case .tagNames(let names):
                let lists = statement.translations.mapValues(\.names)
                check(lists, against: names, of: field.name, at: statement.origin)
                phrases.add(Phrases(lists, of: names))
            case .ready(.text(let name)) where field == .place:
                phrases.add(statement.translations.compactMapValues(\.ready?.text), of: name)
            case .own(let values):
                for own in values {
                    if let location = own.missingAt {
                        reporter.add(.noOriginal(of: own.name, at: location, in: languages.own))
                    }
                    check(own.translations, against: own.texts, of: own.name, at: own.origin)
                }
                self[field] = .own(values.filter { $0.missingAt == nil })
            default: break
            }
        }
        update { if [.tags, .people, .place].contains($0.field) { $0.translations = [:] } }
        add(phrases)
    }

    /// Each of the site's own fields has its own, since one word may mean two things in two columns.
    func phrases(for index: BrowseIndex) -> Phrases {
        guard let field = index.ownField else { return phrases }
        let own = self[.fields]?.ownTexts.first { $0.name == field.name }
        return own.map { Phrases($0.translations, of: $0.texts) } ?? Phrases()
    }

    mutating func add(_ more: Phrases) {
        guard !more.isEmpty else { return }
        var all = phrases
        all.add(more)
        self[.phrases] = .phrases(all)
    }
}

extension Diagnostic {
    static func unpaired(
        _ list: [String], in language: Language, with names: [String], of key: String, file: String?
    ) -> Diagnostic {
        let (translated, original) = (list.joined(separator: ", "), names.joined(separator: ", "))
        return Diagnostic(
            .warning, at: file.map { SourceLocation(file: $0) },
            "the \(key) in \(language.code), \(quoted(translated)), cannot be paired with \(quoted(original))",
            remedy: "write as many in each language, in the same order; or use translations in gridsite.yaml")
    }
}

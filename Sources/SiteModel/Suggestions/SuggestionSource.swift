import MediaModel

/// What `suggestions.tsv` adds to items, in each of the site's languages.
final class SuggestionSource: Sendable {
    private let table: SuggestionTable
    private let languages: Languages
    /// The vocabulary's words, by their English names in lower case.
    private let names: Translations<[String: String]>
    private let vocabulary: Set<String>
    /// What was wrong with the file.
    let problem: Diagnostic?

    init(inSite folder: String, vocabulary: String, languages: Languages) {
        do {
            table = try SuggestionTable(inSite: folder)
            problem = nil
        } catch {
            table = SuggestionTable()
            problem = error
        }
        self.languages = languages
        let words = PictureVocabulary(table.rows.isEmpty ? "" : vocabulary)
        names = Dictionary(uniqueKeysWithValues: languages.all.map { ($0, words.translations(into: $0.code)) })
        self.vocabulary = Set(words.words.map(\.english.folded))
    }

    /// Without any use, the picture is marked so that no model is asked about it.
    ///
    /// A sentence, or a word of the owner's own, may say more than the picture shows. `mayTell` is given the name in
    /// the row's `file`, and decides whether they are for these visitors.
    func fields(of picture: MediaSource, for uses: Set<SuggestionUse>, mayTell: (String) -> Bool) -> WrittenFields? {
        var fields = WrittenFields()
        guard !uses.isEmpty else {
            fields[.refusesSuggestions] = .ready(.flag(true))
            return fields
        }
        guard !table.rows.isEmpty, var suggestion = table[Suggestion.key(of: picture)] else { return nil }
        let plain = withOnlyVocabulary(suggestion)
        if plain != suggestion, !mayTell(suggestion.file) { suggestion = plain }
        func set(_ field: ItemField, separator: String = "\n", in others: [Language], texts: (Language) -> [String]) {
            guard !texts(languages.own).isEmpty else { return }
            func value(in language: Language) -> WrittenValue {
                .ready(.text(texts(language).joined(separator: separator)))
            }
            fields.set(
                field, to: value(in: languages.own), from: Origin(file: SuggestionTable.fileName, bytes: nil),
                translations: Dictionary(uniqueKeysWithValues: others.map { ($0, value(in: $0)) }))
        }
        let sentence = suggestion.isAccepted && !suggestion.sentence.isEmpty ? [suggestion.sentence] : []
        if uses.contains(.labels) {
            set(.suggestedWords, in: languages.others) { translated(suggestion.sureWords, into: $0) }
            set(.suggestedSentence, in: []) { _ in sentence }
        }
        if uses.contains(.search) {
            set(.suggestedSearchText, separator: " ", in: languages.others) {
                translated(suggestion.sureWords, into: $0) + translated(suggestion.likelyWords, into: $0) + sentence
            }
        }
        return fields
    }

    private func withOnlyVocabulary(_ suggestion: Suggestion) -> Suggestion {
        var plain = suggestion
        plain.sureWords.removeAll { !vocabulary.contains($0.folded) }
        plain.likelyWords.removeAll { !vocabulary.contains($0.folded) }
        if plain.isAccepted { plain.sentence = "" }
        return plain
    }

    /// A word of the owner's own stays as it is.
    private func translated(_ words: [String], into language: Language) -> [String] {
        words.map { names[language]?[$0.folded] ?? $0 }.distinct
    }
}

extension Item {
    /// The words that its label may use.
    package var suggestedWords: [String] { fields[.suggestedWords]?.text?.parts(between: "\n") ?? [] }
    /// The owner has accepted it.
    package var suggestedSentence: String? { fields[.suggestedSentence]?.text }
    package var suggestedSearchText: String? { fields[.suggestedSearchText]?.text }
    package var refusesSuggestions: Bool { fields[.refusesSuggestions] != nil }
}

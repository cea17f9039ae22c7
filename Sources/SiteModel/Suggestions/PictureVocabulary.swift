/// The words that may be suggested for a picture, in each language of the interface: `Vocabulary/words.tsv`.
package struct PictureVocabulary: Sendable {
    package enum Kind: String, Sendable {
        /// Something that is in a picture.
        case thing
        /// Where or when a picture was taken, or what goes on in it.
        case scene
    }

    package struct Word: Sendable {
        package let kind: Kind
        /// It has one name for each of `languages`.
        package let names: [String]

        /// The model is asked in English, and `suggestions.tsv` has this name.
        package var english: String { names[0] }
    }

    package let languages: [String]
    package let words: [Word]

    package init(_ text: String) {
        let rows = text.parts(between: "\n").filter { !$0.hasPrefix("#") }.map { $0.parts(between: "\t") }
        languages = Array(rows.first?.dropFirst() ?? [])
        words = rows.compactMap { row in Kind(rawValue: row[0]).map { Word(kind: $0, names: Array(row.dropFirst())) } }
    }

    /// The name of each word in that language, by its English one in lower case. Empty for a language it lacks.
    func translations(into language: String) -> [String: String] {
        guard let column = languages.firstIndex(of: language.folded.parts(between: "-_").first ?? "") else {
            return [:]
        }
        return Dictionary(words.map { ($0.english.folded, $0.names[column]) }) { first, _ in first }
    }
}

/// What `language`, `languages` and `translations` say.
package struct Languages: Equatable, Sendable {
    package var own = Language(code: "en", isOwn: true)
    package var others: [Language] = []
    /// Where `languages` is written.
    var location: SourceLocation?
    /// What is translated everywhere at once.
    var phrases = Phrases()

    package init() {}

    package var all: [Language] { [own] + others }

    package var areSeveral: Bool { !others.isEmpty }

    /// Nil in a site with one language, where no code means anything.
    package subscript(code code: String) -> Language? {
        guard areSeveral else { return nil }
        let key = normalizedKey(code)
        return all.first { $0.key == key }
    }

    /// `title_en`, `title_(en)` and `title[en]` are `title` in English. The name is as `normalizedKey` spells it.
    package func splitting(_ name: String) -> (key: String, language: Language)? {
        guard areSeveral else { return nil }
        // The longest code comes first, since `fr_ca` also ends in `ca`.
        for language in all.sorted(by: { $0.key.count > $1.key.count }) {
            if let key = Self.key(in: name, before: language.key) { return (key, language) }
        }
        return nil
    }

    static func key(in name: String, before code: String) -> String? {
        let endings = ["_(\(code))", "(\(code))", "_[\(code)]", "[\(code)]", "_\(code)"]
        guard let ending = endings.first(where: name.hasSuffix), name != ending else { return nil }
        return String(name.dropLast(ending.count))
    }

    /// These names, and what `translations` makes of them.
    func inEveryLanguage(_ names: [String]) -> [String] {
        phrases.isEmpty ? names : names + names.flatMap { phrases[$0].values }
    }

    /// What to tell an owner who has written a code that the site does not have.
    var remedyForUnlisted: String {
        let codes = all.map(\.code).joined(separator: ", ")
        return "this site has \(codes); to add one, write it under languages in gridsite.yaml"
    }

    /// Whether it has the form of a BCP 47 tag.
    static func isCode(_ text: String) -> Bool {
        let parts = text.parts(between: "-_")
        guard let first = parts.first, (2...3).contains(first.utf8.count), first.utf8.allSatisfy(\.isLetter) else {
            return false
        }
        return parts.allSatisfy { $0.utf8.count <= 8 && $0.utf8.allSatisfy { $0.isLetter || $0.isDigit } }
    }
}

/// Translations that are found by their original, whatever its capitals.
struct Phrases: Equatable, Sendable {
    private var byKey: [String: Translations<String>] = [:]

    var isEmpty: Bool { byKey.isEmpty }

    subscript(original: String) -> Translations<String> {
        byKey.isEmpty ? [:] : byKey[TagTable.key(of: original)] ?? [:]
    }

    /// The first translation into each language stands.
    mutating func add(_ translations: Translations<String>, of original: String) {
        guard !translations.isEmpty else { return }
        byKey[TagTable.key(of: original), default: [:]].fill(from: translations)
    }

    mutating func add(_ others: Phrases) {
        for (key, translations) in others.byKey { byKey[key, default: [:]].fill(from: translations) }
    }

    /// Pairs two lists by their order. False if they differ in length. An empty name is not translated.
    mutating func add(_ names: [String], in language: Language, of originals: [String]) -> Bool {
        guard names.count == originals.count else { return false }
        for (name, original) in zip(names, originals) where !name.isEmpty { add([language: name], of: original) }
        return true
    }
}

extension Phrases {
    /// A list that cannot be paired with the originals is left out.
    init(_ lists: Translations<[String]>, of originals: [String]) {
        for (language, list) in lists { _ = add(list, in: language, of: originals) }
    }
}

extension Dictionary {
    /// Adds the entries whose keys it lacks.
    mutating func fill(from later: Self) { merge(later) { first, _ in first } }

    func filled(from later: Self) -> Self { merging(later) { first, _ in first } }
}

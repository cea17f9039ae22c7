import Foundation

/// A language that a site is published in. Every text that is not translated names one, so it is a class.
package final class Language: Sendable, Hashable, Fingerprinted {
    /// A BCP 47 tag, such as `pt-BR`.
    package let code: String
    /// The same in lower case, as addresses and the names of files have it.
    package let slug: String
    /// Where its pages are, with a final slash. It is empty for the site's own language.
    package let folder: String
    /// `ltr` or `rtl`.
    package let direction: String

    init(code: String, isOwn: Bool) {
        self.code = code
        slug = code.folded
        folder = isOwn ? "" : slug + "/"
        direction = LanguageTag(code).isRightToLeft ? "rtl" : "ltr"
    }

    package var isOwn: Bool { folder.isEmpty }

    /// What its speakers call it.
    package var name: String {
        let name = Locale(identifier: code).localizedString(forIdentifier: code) ?? code
        return name.prefix(1).uppercased() + name.dropFirst()
    }

    /// For an element of HTML, with a space before them.
    package var attributes: String { " lang=\"\(code)\" dir=\"\(direction)\"" }

    /// At the end of a column's name, the codes of Indonesian and Norwegian more often stand for a number.
    package var mayMeanNumber: Bool { ["id", "no"].contains(slug) }

    /// As `normalizedKey` spells its code.
    var key: String { normalizedKey(slug) }

    package static func == (first: Language, second: Language) -> Bool {
        first.code == second.code && first.folder == second.folder
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(code) }

    package func add(to fingerprint: inout Fingerprint) { fingerprint.add(code) }
}

/// What a value is in other languages than the site's own.
package typealias Translations<Value> = [Language: Value]

/// The names of those who are in a picture.
enum People {
    /// What programs call a face that has no name yet, or that is to have none. Picasa writes the row of f.
    private static let placeholders: Set = [
        "unknown", "unknown person", "unknown face", "unnamed", "unnamed person", "unconfirmed", "unidentified",
        "ignored", "ignored face", "no name", "null", "face", "person", "ffffffffffffffff",
        "unbekannt", "ignoriert", "inconnu", "ignoré", "desconocido", "ignorado", "sconosciuto", "onbekend",
    ]

    /// The keywords under which photo managers file people, in lower case.
    private static let headings: Set = [
        "people", "persons", "faces", "personen", "gesichter", "personnes", "visages", "personas", "gente", "persone",
        "pessoas", "mensen", "personer", "osoby", "ludzie", "люди", "人物",
    ]

    /// The last level of each keyword that is filed under such a heading: Ada, of `People|Family|Ada`.
    static func names(inKeywordPaths paths: [String]) -> [String] {
        paths.compactMap { path in
            let levels = path.split { $0 == "|" || $0 == "/" }
            guard let name = levels.last, levels.dropLast().contains(where: isHeading) else { return nil }
            return String(name)
        }
    }

    private static func isHeading(_ level: Substring) -> Bool { headings.contains(level.lowercased()) }

    /// Each once, in its first spelling.
    static func names(among texts: [String]) -> [String] {
        var seen = Set<String>()
        return texts.compactMap { EmbeddedText.line(Geotags.removed(from: $0)) }
            .filter { !isPlaceholder($0) && seen.insert($0.lowercased()).inserted }
    }

    /// It may have a number or marks around it: `Unknown 3`, `_UNKNOWN_`, `?`.
    private static func isPlaceholder(_ name: String) -> Bool {
        let words = name.lowercased().split { !$0.isLetter }
        return words.isEmpty || placeholders.contains(words.joined(separator: " "))
    }
}

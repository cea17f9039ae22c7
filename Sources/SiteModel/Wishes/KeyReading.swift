/// What a key means, whatever its spaces, capitals and punctuation: `isHidden`, `“password”`, `Do not publish`.
struct KeyReading {
    private typealias Letters = [Unicode.Scalar]
    private typealias Word = (letters: Letters, meaning: Meaning)

    /// No phrase of the table is longer, and a sentence is.
    static let longestKey = 80

    private static let words: [Word] = Meaning.allCases.flatMap { meaning in
        meaning.words.parts(between: " \n").map { (Letters($0.unicodeScalars), meaning) }
    }
    private static let wordsByInitial = Dictionary(
        grouping: words.sorted { $0.letters.count > $1.letters.count }, by: \.letters[0])
    private static let ownKeys: [Word] = Meaning.allCases.compactMap { meaning in
        meaning.ownKey.map { (Letters($0.unicodeScalars), meaning) }
    }
    /// A short word is one letter from many others.
    private static let longWords = words.filter { $0.letters.count >= 8 && $0.meaning != .filler }

    private static let hidingVerbs: Set<Meaning> = [.hidden, .draft, .unlisted, .privacy, .ignore, .restricted]
    private static let verbs = hidingVerbs.union([.shown, .listed, .lock])
    private static let thingsToHide: Set<Meaning> = [.download, .originals, .position, .location, .metadata]

    let meaning: Meaning
    /// True where yes means no: `not_public`, `hide_gps`.
    private(set) var isNegated = false
    /// True if the key is no word of the table, but near one.
    private(set) var isSlip = false

    /// Whether the words say by themselves that something is held back, as a value of `status` may.
    var holdsBack: Bool {
        isNegated ? meaning == .shown : Self.hidingVerbs.contains(meaning) || meaning == .password
    }

    /// Nil unless all of the key is made of words of the table.
    init?(exactly key: String) {
        guard let meanings = Self.letters(of: key).flatMap({ Self.meanings(of: $0[...]) }) else { return nil }
        let telling = meanings.filter { $0 != .filler && $0 != .negation }
        guard let subject = telling.first(where: { !Self.verbs.contains($0) }) ?? telling.first else { return nil }
        let hidesSubject = Self.thingsToHide.contains(subject) && telling.contains(where: Self.hidingVerbs.contains)
        meaning = subject
        isNegated = meanings.contains(.negation) != hidesSubject
    }

    /// The same, or else what the key is near to. The nearer a place is to settings, the more is taken for a slip.
    init?(_ key: String, in place: WishPlace) {
        guard let reading = KeyReading(exactly: key) ?? Self.slip(in: key, isAmongKeys: place >= .key) else {
            return nil
        }
        self = reading
    }

    /// For a key with other words in it too: `wedding_password`, `hide_until_june`.
    init?(partOf key: String) {
        let parts = key.split { !$0.isLetter }.map(String.init)
        let isPassword = parts.contains { KeyReading($0, in: .key)?.meaning == .password }
        if isPassword || Self.holdsWordForPassword(key) {
            meaning = .password
            return
        }
        let head = parts.prefix { !["from", "until", "for", "in", "on"].contains($0) }
        guard let reading = KeyReading(exactly: head.joined()), reading.holdsBack else { return nil }
        self = reading
    }

    private init(slipFor meaning: Meaning) {
        self.meaning = meaning
        isSlip = true
    }

    /// In lower case, and without what stands in brackets: `Hidden (y/n)`.
    private static func letters(of key: String) -> Letters? {
        guard key.utf8.count <= longestKey else { return nil }
        let letters = key.folded.composed.unicodeScalars.prefix { $0 != "(" }.filter(\.properties.isAlphabetic)
        return letters.isEmpty ? nil : Letters(letters)
    }

    /// The words of the table that the letters are made of, the longest first.
    private static func meanings(of letters: Letters.SubSequence) -> [Meaning]? {
        guard let initial = letters.first else { return [] }
        for word in wordsByInitial[initial, default: []] where letters.starts(with: word.letters) {
            if let rest = meanings(of: letters.dropFirst(word.letters.count)) { return [word.meaning] + rest }
        }
        return nil
    }

    private static func slip(in key: String, isAmongKeys: Bool) -> KeyReading? {
        guard let typed = letters(of: key) else { return nil }
        func isWithin(_ distance: Int, of word: Word) -> Bool {
            abs(word.letters.count - typed.count) <= distance && editDistance(typed, word.letters) <= distance
        }
        var match = ownKeys.first { isWithin(1, of: $0) }
        if isAmongKeys, match == nil {
            match = longWords.first { isWithin(1, of: $0) }
            match = match ?? ownKeys.first { $0.letters.count > 5 && isWithin(2, of: $0) }
        }
        return match.map { KeyReading(slipFor: $0.meaning) }
    }

    /// German and Chinese join words without a space, and so does `weddingPassword`.
    private static func holdsWordForPassword(_ key: String) -> Bool {
        guard let typed = letters(of: key) else { return false }
        return words.contains { word in
            let isDistinct = word.letters.count > 5 || !word.letters[0].isASCII
            return word.meaning == .password && isDistinct && typed.contains(word.letters)
        }
    }
}

/// The value of a key, as far as it tells whether the key is a wish.
enum WishValue: Equatable {
    case yes, no
    /// Nothing follows the key.
    case missing
    /// Written as `""`.
    case blank
    case list([String])
    case map
    case text(String)

    init(_ text: String) {
        let word = text.trimmed.folded
        if word.isEmpty {
            self = .blank
        } else if Meaning.wordsForYes.contains(word) {
            self = .yes
        } else if Meaning.wordsForNo.contains(word) {
            self = .no
        } else {
            self = .text(word)
        }
    }

    init(_ node: Node) {
        switch node.value {
        case .null: self = .missing
        case .text(let text): self.init(text)
        case .list(let list): self = .list(list.compactMap(\.text))
        case .map: self = .map
        }
    }

    var negated: WishValue {
        switch self {
        case .yes: .no
        case .no: .yes
        default: self
        }
    }

    var isYes: Bool { self == .yes }
    var isNo: Bool { self == .no }
    var isAnythingButNo: Bool { self != .no && self != .blank }
    var isText: Bool { text != nil }
    var startsWithFigure: Bool { text?.utf8.first?.isDigit == true }
    var isHiddenInWords: Bool { text.flatMap(KeyReading.init(exactly:))?.meaning == .hidden }
    var isList: Bool { if case .list = self { true } else { false } }
    var isNoOrBlank: Bool { self == .no || self == .blank || holdsBack }

    /// Neither an answer nor a word, so it cannot be told from a wish.
    var isUnclear: Bool { self == .missing || self == .map || isList }

    /// `private`, `draft`, `not public`.
    var holdsBack: Bool { text.flatMap(KeyReading.init(exactly:))?.holdsBack == true }

    /// A download that is less than the original.
    var offersLess: Bool { self == .no || text == "large" || text == "full" }

    /// What a photographer writes on a picture, unlike what a paper mill puts into a sheet.
    var isMarkOfOwner: Bool {
        guard let text else { return false }
        return ["©", "(c)", "copyright"].contains(where: text.contains)
            || ["proof", "preview", "sample"].contains(where: text.hasPrefix)
    }

    var isFigures: Bool {
        if case .list(let texts) = self { return !texts.isEmpty && texts.allSatisfy { decimal($0) != nil } }
        return self == .yes || text.flatMap(decimal) != nil
    }

    private var text: String? { if case .text(let text) = self { text } else { nil } }
}

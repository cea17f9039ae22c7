/// Where a key stands. The nearer that is to gridsite's own settings, the less it takes to make the key a wish.
enum WishPlace: Comparable {
    /// Prose, `params`, and other programs' files.
    case text
    /// A spreadsheet.
    case column
    /// A map that gridsite reads, such as an item.
    case key
    /// The top of `gridsite.yaml` or of a page's front matter.
    case settings
}

/// A word of this meaning, with such a value, is this wish in this place and in all nearer to the settings.
private struct Rule: Sendable {
    var meaning: Meaning
    var fits: @Sendable (WishValue) -> Bool
    var place: WishPlace
    var wish: Wish
    /// With any value at all, a slip is as likely another word: `craft: weaving`.
    var allowsSlips: Bool

    init(
        _ meaning: Meaning, _ fits: @escaping @Sendable (WishValue) -> Bool, from place: WishPlace, is wish: Wish,
        allowsSlips: Bool = true
    ) {
        (self.meaning, self.fits, self.place, self.wish, self.allowsSlips) = (meaning, fits, place, wish, allowsSlips)
    }

    /// The rules for a word that hides when it is true.
    static func flag(_ meaning: Meaning, from place: WishPlace, is wish: Wish) -> [Rule] {
        [
            Rule(meaning, \.isYes, from: place, is: wish),
            Rule(meaning, \.isUnclear, from: .key, is: wish),
            Rule(meaning, \.isAnythingButNo, from: .settings, is: wish, allowsSlips: false),
        ]
    }

    static let all: [Rule] = [
        [
            Rule(.password, \.isAnythingButNo, from: .text, is: .password),
            Rule(.requirePassword, \.isAnythingButNo, from: .text, is: .requirePassword),
            Rule(.shortPassword, \.isAnythingButNo, from: .key, is: .password),
            Rule(.pin, \.isText, from: .settings, is: .password),
            Rule(.minRating, \.isAnythingButNo, from: .text, is: .minRating),
            Rule(.excludeTags, \.isAnythingButNo, from: .text, is: .excludeTags),
            Rule(.ignore, \.isYes, from: .column, is: .hidden),
            Rule(.ignore, \.isList, from: .key, is: .ignore),
            Rule(.ignore, \.isAnythingButNo, from: .settings, is: .ignore),
        ],
        [
            // Unlike prose, such a column has nothing else to say: "until 2030", "donor's request".
            Rule(.hidden, \.isText, from: .column, is: .hidden),
            Rule(.privacy, \.isText, from: .column, is: .privacy, allowsSlips: false),
            Rule(.restricted, \.startsWithFigure, from: .column, is: .privacy),
            Rule(.shown, \.isNo, from: .column, is: .hidden),
            Rule(.shown, \.holdsBack, from: .column, is: .privacy),
            Rule(.state, \.holdsBack, from: .column, is: .privacy),
            Rule(.listed, \.isNo, from: .settings, is: .unlisted),
        ],
        [
            Rule(.watermark, \.isMarkOfOwner, from: .text, is: .watermark),
            Rule(.watermark, \.isAnythingButNo, from: .key, is: .watermark),
            Rule(.download, \.isNo, from: .column, is: .download),
            Rule(.download, \.offersLess, from: .key, is: .download),
            Rule(.originals, \.isNo, from: .key, is: .download),
            Rule(.position, \.isNoOrBlank, from: .key, is: .position),
            Rule(.location, \.isNo, from: .key, is: .position),
            Rule(.location, \.isHiddenInWords, from: .key, is: .position),
            Rule(.zone, \.isFigures, from: .key, is: .zone),
            Rule(.metadata, \.isNo, from: .key, is: .metadata),
            Rule(.metadata, \.isList, from: .key, is: .metadata),
        ],
        flag(.hidden, from: .text, is: .hidden),
        flag(.draft, from: .text, is: .draft),
        flag(.unlisted, from: .text, is: .unlisted),
        flag(.onlyListed, from: .text, is: .onlyListed),
        flag(.privacy, from: .text, is: .privacy),
        flag(.restricted, from: .column, is: .privacy),
        flag(.lock, from: .column, is: .password),
    ].flatMap { $0 }
}

extension KeyReading {
    /// The one judgement: the wish that this key and its value make, in this place.
    func wish(with written: WishValue, in place: WishPlace) -> Wish? {
        let value = isNegated ? written.negated : written
        return Rule.all.first { rule in
            rule.meaning == meaning && rule.place <= place && (rule.allowsSlips || !isSlip) && rule.fits(value)
        }?.wish
    }
}

extension Wish {
    init?(key: String, value: WishValue, in place: WishPlace) {
        guard let wish = KeyReading(key, in: place)?.wish(with: value, in: place) else { return nil }
        self = wish
    }
}

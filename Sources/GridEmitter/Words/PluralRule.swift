import SiteModel

/// Which plural form a language uses for a whole number. The rules and the forms' names are Unicode CLDR's.
enum PluralRule: Sendable {
    case invariant, singularForOne, singularUpToOne, romance, romanceUpToOne, dual, arabic, zeroAndOne
    case eastSlavic, southSlavic, polish, czech, slovene, romanian, lithuanian, latvian, icelandic
    case irish, gaelic, manx, welsh, breton, cornish, maltese, filipino, tachelhit, tamazight

    static let formNames = ["zero", "one", "two", "few", "many", "other"]

    /// Any language that is not here counts as English does.
    private static let languages: [(rule: PluralRule, codes: String)] = [
        (
            .invariant,
            "bm bo dz hnj id ig ii in ja jbo jv jw kde kea km ko lkt lo ms my nqo osa sah ses sg su th to tpi vi wo yo yue zh"
        ),
        (.singularUpToOne, "ak am as bho bn csw doi fa ff gu guw hi hy kab kn kok ln mg nso pa pcm si ti wa zu"),
        (.romance, "ca es it lld scn vec"), (.romanceUpToOne, "fr pt"),
        (.dual, "he iu iw naq sat se sma smi smj smn sms"), (.arabic, "ar ars"),
        (.zeroAndOne, "blo cv ksh lag"), (.eastSlavic, "be ru uk"), (.southSlavic, "bs hr sh sr"), (.polish, "pl"),
        (.czech, "cs sk"), (.slovene, "dsb hsb sl"), (.romanian, "mo ro"), (.lithuanian, "lt"), (.latvian, "lv prg"),
        (.icelandic, "is mk"), (.irish, "ga"), (.gaelic, "gd"), (.manx, "gv"), (.welsh, "cy"), (.breton, "br"),
        (.cornish, "kw"), (.maltese, "mt"), (.filipino, "ceb fil tl"), (.tachelhit, "shi"), (.tamazight, "tzm"),
    ]

    init(_ tag: LanguageTag) {
        let isPortugal = tag.primary == "pt" && tag.subtags.contains("pt")
        let known = Self.languages.first { $0.codes.split(separator: " ").contains { $0 == tag.primary } }
        self = isPortugal ? .romance : known?.rule ?? .singularForOne
    }

    func form(for count: Int) -> String {
        let (units, belowHundred) = (count % 10, count % 100)
        let isTeen = (11...19).contains(belowHundred)
        let endsInOne = units == 1 && !isTeen
        let endsInTwoToFour = (2...4).contains(units) && !isTeen
        let isMillions = count > 0 && count % 1_000_000 == 0
        /// The form of the first condition that holds.
        func first(zero: Bool = false, one: Bool, two: Bool = false, few: Bool = false, many: Bool = false) -> String {
            Self.formNames[[zero, one, two, few, many].firstIndex(of: true) ?? 5]
        }
        switch self {
        case .invariant: return "other"
        case .singularForOne: return first(one: count == 1)
        case .singularUpToOne: return first(one: count <= 1)
        case .romance: return first(one: count == 1, many: isMillions)
        case .romanceUpToOne: return first(one: count <= 1, many: isMillions)
        case .dual: return first(one: count == 1, two: count == 2)
        case .zeroAndOne: return first(zero: count == 0, one: count == 1)
        case .arabic:
            let isFew = (3...10).contains(belowHundred)
            return first(zero: count == 0, one: count == 1, two: count == 2, few: isFew, many: belowHundred >= 11)
        case .eastSlavic: return first(one: endsInOne, few: endsInTwoToFour, many: true)
        case .southSlavic: return first(one: endsInOne, few: endsInTwoToFour)
        case .polish: return first(one: count == 1, few: endsInTwoToFour, many: true)
        case .czech: return first(one: count == 1, few: (2...4).contains(count))
        case .slovene: return first(one: belowHundred == 1, two: belowHundred == 2, few: (3...4).contains(belowHundred))
        case .romanian: return first(one: count == 1, few: count == 0 || (1...19).contains(belowHundred))
        case .lithuanian: return first(one: endsInOne, few: units >= 2 && !isTeen)
        case .latvian: return first(zero: units == 0 || isTeen, one: endsInOne)
        case .icelandic: return first(one: endsInOne)
        case .irish:
            return first(one: count == 1, two: count == 2, few: (3...6).contains(count), many: (7...10).contains(count))
        case .gaelic:
            return first(one: count == 1 || count == 11, two: count == 2 || count == 12, few: (3...19).contains(count))
        case .manx: return first(one: units == 1, two: units == 2, few: belowHundred % 20 == 0)
        case .welsh: return first(zero: count == 0, one: count == 1, two: count == 2, few: count == 3, many: count == 6)
        case .breton:
            let counts = ![1, 7, 9].contains(belowHundred / 10)
            let isFew = counts && [3, 4, 9].contains(units)
            return first(one: counts && units == 1, two: counts && units == 2, few: isFew, many: isMillions)
        case .cornish:
            let thousands = count % 1000 == 0 ? count % 100_000 / 1000 : 0
            let isRound =
                (1...20).contains(thousands) || [40, 60, 80].contains(thousands) || count % 1_000_000 == 100_000
            let inScore = belowHundred % 20
            return first(
                zero: count == 0, one: count == 1, two: inScore == 2 || isRound, few: inScore == 3, many: inScore == 1)
        case .maltese:
            return first(
                one: count == 1, two: count == 2, few: count == 0 || (3...10).contains(belowHundred), many: isTeen)
        case .filipino: return first(one: ![4, 6, 9].contains(units))
        case .tachelhit: return first(one: count <= 1, few: count <= 10)
        case .tamazight: return first(one: count <= 1 || (11...99).contains(count))
        }
    }
}

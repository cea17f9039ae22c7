/// Which plural form a language uses for a whole number. The forms have their Unicode CLDR names.
enum PluralRule: Sendable {
    case invariant, singularForOne, singularUpToOne, arabic, hebrew
    case eastSlavic, southSlavic, polish, czech, slovene, romanian, lithuanian, icelandic

    static let formNames = ["zero", "one", "two", "few", "many", "other"]

    init(_ tag: LanguageTag) {
        switch tag.primary {
        case "ja", "zh", "yue", "ko", "th", "vi", "id", "ms", "km", "lo", "my": self = .invariant
        case "pt": self = tag.subtags.contains("pt") ? .singularForOne : .singularUpToOne
        case "fr", "hi", "fa", "bn", "am", "gu", "hy", "kn", "zu": self = .singularUpToOne
        case "ar": self = .arabic
        case "he": self = .hebrew
        case "ru", "uk", "be": self = .eastSlavic
        case "hr", "sr", "bs": self = .southSlavic
        case "pl": self = .polish
        case "cs", "sk": self = .czech
        case "sl": self = .slovene
        case "ro": self = .romanian
        case "lt": self = .lithuanian
        case "is", "mk": self = .icelandic
        default: self = .singularForOne
        }
    }

    func form(for count: Int) -> String {
        let (units, belowHundred) = (count % 10, count % 100)
        let isTeen = (11...19).contains(belowHundred)
        let endsInOne = units == 1 && !isTeen
        let endsInTwoToFour = (2...4).contains(units) && !isTeen
        switch self {
        case .invariant: return "other"
        case .singularForOne: return count == 1 ? "one" : "other"
        case .singularUpToOne: return count <= 1 ? "one" : "other"
        case .arabic:
            if count <= 2 { return Self.formNames[max(count, 0)] }
            return (3...10).contains(belowHundred) ? "few" : belowHundred >= 11 ? "many" : "other"
        case .hebrew: return count == 1 ? "one" : count == 2 ? "two" : "other"
        case .eastSlavic: return endsInOne ? "one" : endsInTwoToFour ? "few" : "many"
        case .southSlavic: return endsInOne ? "one" : endsInTwoToFour ? "few" : "other"
        case .polish: return count == 1 ? "one" : endsInTwoToFour ? "few" : "many"
        case .czech: return count == 1 ? "one" : (2...4).contains(count) ? "few" : "other"
        case .slovene: return [1: "one", 2: "two", 3: "few", 4: "few"][belowHundred] ?? "other"
        case .romanian: return count == 1 ? "one" : count == 0 || (1...19).contains(belowHundred) ? "few" : "other"
        case .lithuanian: return endsInOne ? "one" : units >= 2 && !isTeen ? "few" : "other"
        case .icelandic: return endsInOne ? "one" : "other"
        }
    }
}

import Foundation
import MediaModel
import Synchronization

/// Gives a `place` to the items whose position is published and that have none. It sees only the rounded position.
final class PlaceNamer: Sendable {
    /// In degrees. A position that is rounded to this or more may be in the next town.
    private static let precisionOfCountries = 0.1
    private static let nearByLanguage = [
        "ar": "قرب {}", "de": "bei {}", "en": "near {}", "es": "cerca de {}", "fr": "près de {}", "it": "vicino a {}",
        "ja": "{}付近", "ko": "{} 근처", "nl": "bij {}", "pl": "okolice: {}", "pt": "perto de {}", "uk": "поблизу {}",
        "zh": "{}附近",
    ]
    /// Foundation calls it "China mainland".
    private static let chinaByLanguage = [
        "ar": "الصين", "de": "China", "en": "China", "es": "China", "fr": "Chine", "it": "Cina", "ja": "中国", "ko": "중국",
        "nl": "China", "pl": "Chiny", "pt": "China", "uk": "Китай", "zh": "中国",
    ]

    private let gazetteer: Gazetteer
    private let precision: Double
    private let languages: Languages
    /// Many pictures share a rounded position.
    private let known = Mutex<[Position: WrittenFields]>([:])

    init(gazetteer: Gazetteer, map: MapSettings, languages: Languages) {
        self.gazetteer = gazetteer
        precision = map.precision
        self.languages = languages
    }

    func naming(_ sections: [SectionDraft]) -> [SectionDraft] {
        sections.map { SectionDraft(section: $0.section, items: $0.items.map(naming)) }
    }

    /// A blanked place is a value too, and so stands.
    private func naming(_ draft: ItemDraft) -> ItemDraft {
        guard draft.fields[.place] == nil, case .position(let position) = draft[.position] else { return draft }
        let fields = known.withLock { $0[position] } ?? fields(at: position)
        known.withLock { $0[position] = fields }
        var named = draft
        named.fields[.placeWithState] = nil
        named.fields.fold(in: fields, from: .gazetteer)
        named.fields.add(fields.phrases)
        return named
    }

    private func fields(at position: Position) -> WrittenFields {
        let find = precision < Self.precisionOfCountries ? gazetteer.place : gazetteer.country
        guard let place = find(position, precision) else { return WrittenFields() }
        let own = Self.names(of: place, in: languages.own.code)
        var fields = WrittenFields()
        fields[.place] = .ready(.text(own.short))
        fields[.placeWithState] = own.long.map { .ready(.text($0)) }
        var phrases = Phrases()
        for language in languages.others {
            let other = Self.names(of: place, in: language.code)
            phrases.add([language: other.short], of: own.short)
            if let long = own.long { phrases.add([language: other.long ?? other.short], of: long) }
        }
        fields.add(phrases)
        return fields
    }

    /// The long name has the state too.
    private static func names(of place: Gazetteer.Place, in language: String) -> (short: String, long: String?) {
        func name(ofCountry code: String) -> String {
            let plain = code == "CN" ? chinaByLanguage[LanguageTag(language).primary] : nil
            return plain ?? Locale(identifier: language).localizedString(forRegionCode: code) ?? code
        }
        switch place {
        case .inTown(let town, let state, let code):
            let country = name(ofCountry: code)
            guard town != country else { return (town, nil) }
            return ("\(town), \(country)", state.map { "\(town), \($0), \(country)" })
        case .nearTown(let town):
            let phrase = nearByLanguage[LanguageTag(language).primary] ?? "≈ {}"
            return (phrase.replacing("{}", with: town), nil)
        case .inCountry(let code):
            return (name(ofCountry: code), nil)
        }
    }
}

import Mustache
import SiteModel

/// Leads from a page to the same one in each of the site's languages.
struct LanguageSwitch: Sendable {
    private let current: Language
    /// Empty in a site with one language.
    private let names: [(language: Language, name: String)]

    init(for settings: Settings) {
        current = settings.language
        names = settings.languages.areSeveral ? settings.languages.all.map { ($0, $0.name) } : []
    }

    /// The variable `site.languages`.
    func value(at address: Address, links: Links) -> Value {
        guard !names.isEmpty else { return .null }
        let all = names.map { language, name -> Value in
            [
                "code": Value(language.code),
                "name": Value(name),
                "direction": Value(language.direction),
                "url": Value(links.leading(to: language).page(address)),
                "is_current": Value(language == current),
            ]
        }
        return ["current": Value(current.code.uppercased()), "all": .list(all)]
    }

    /// For search engines, which send whoever has none of these languages to the site's own.
    func alternates(of address: Address, links: Links) -> Value {
        let codes = names.map { ($0.language.code, $0.language) } + names.prefix(1).map { ("x-default", $0.language) }
        return .list(codes.map { ["code": Value($0), "url": Value(links.leading(to: $1).page(address))] })
    }
}

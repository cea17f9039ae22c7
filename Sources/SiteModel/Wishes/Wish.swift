/// One way in which an owner holds something back.
///
/// Passing over a wish would publish what it was meant to keep. So one that gridsite cannot follow is an error.
enum Wish: CaseIterable {
    case hidden, draft, unlisted, onlyListed, ignore, minRating, excludeTags
    /// The owner wants something private, and has not said in which way.
    case privacy
    case password, requirePassword, watermark, download, position, zone, metadata

    /// The keys that hold a page back, or its unlisted files, when they are true.
    static let flagKeys = ["hidden", "draft", "unlisted", "private", "only_listed", "headless"]

    private static let inPage = "between the two lines of --- at the top of an index.md"
    private static let inItemOrPage = "in an item, or " + inPage
    private static let inSettings = "in gridsite.yaml, with no indent"
    private static let inPageOrSettings = inPage + ", or in gridsite.yaml, with no indent"

    private var row: (key: String, example: String, home: String, failure: String) {
        switch self {
        case .hidden: ("hidden", "true", Self.inItemOrPage, "hide nothing")
        case .privacy: ("hidden", "true", Self.inItemOrPage, "keep nothing private")
        case .draft: ("draft", "true", Self.inItemOrPage, "hide nothing")
        case .unlisted: ("unlisted", "true", Self.inPage, "hide nothing")
        case .onlyListed: ("only_listed", "true", Self.inPage, "hide nothing")
        case .ignore: ("ignore", "[a name, another]", Self.inSettings, "hide nothing")
        case .minRating: ("min_rating", "3", Self.inPageOrSettings, "hide nothing")
        case .excludeTags: ("exclude_tags", "[a tag, another]", Self.inPageOrSettings, "hide nothing")
        case .password: ("password", "'your words'", Self.inPageOrSettings, "lock nothing")
        case .requirePassword: ("require_password", "true", Self.inPageOrSettings, "lock nothing")
        case .watermark: ("watermark", "'Your text'", Self.inPageOrSettings, "mark no picture")
        case .download: ("download", "none", Self.inPageOrSettings, "hold back no download")
        case .position: ("position", "\"\"", "in an item", "keep nothing off the map")
        case .zone: ("map", "{hide: [{near: [48.85, 2.35], km: 2}]}", Self.inSettings, "hide no place")
        case .metadata: ("metadata", "[title, date]", Self.inSettings, "hold back no detail")
        }
    }

    /// gridsite's own key for it.
    var key: String { row.key }

    /// What would come of going on, as it reads after "would".
    var failure: String { row.failure }

    /// What to write instead. `known` are the keys of the place where it stands now.
    func advice(among known: [String] = []) -> String {
        let isAtHome = known.contains(key)
        let line = "write \(key): \(row.example)" + (isAtHome ? "" : " " + row.home)
        let isOnItem = isAtHome && !known.contains(Wish.password.key)
        guard self == .privacy, !isOnItem else { return line }
        return line + " to keep it off the site, unlisted: true to show it to whoever has its address, or a password"
    }
}

extension Diagnostic {
    /// The error for a wish that gridsite cannot follow. `escape` says how to show that no wish was meant.
    static func unmetWish(at location: SourceLocation, _ cause: String, advice: String, escape: String?) -> Diagnostic {
        let remedy = advice + (escape.map { "; if it means something else, \($0)" } ?? "")
        var error = Diagnostic(.error, at: location, cause, remedy: remedy)
        error.isUnmetWish = true
        return error
    }
}

extension Field {
    /// The values of these keys are read as pages, items or conditions, which are checked in their own way.
    /// A sitemap only tells search engines where to look.
    private static let keysWithOwnChecks = ["cascade", "resources", "items", "query", "all_items", "sitemap"]
    private static let blankableKeys = [ItemField.title, .caption, .alt, .credit, .people, .place].map(\.name)

    /// The error for a key that is not among the `known`, if it or a key inside it is a wish.
    func unmetWish(among known: [String], in place: WishPlace) -> Diagnostic? {
        // What is inside tells more: a `hide` may hold the zones of a map.
        if let refusal = inner.lazy.compactMap({ $0.unmetWish(among: [], in: min(place, .key)) }).first {
            return refusal
        }
        if let wish = wish(in: place) { return refusal(of: wish, among: known) }
        guard let key = misspeltBlank(among: known) else { return nil }
        let cause = "the key \(quoted(name)) is unknown, and would hold back no \(key)"
        return .unmetWish(at: location, cause, advice: "write \(key): \"\"", escape: "move it under params:")
    }

    /// The error for one of the `known` keys, if it has lost its value, or a wish has slipped under it.
    func unmetWishInside(among known: [String], in place: WishPlace) -> Diagnostic? {
        if let refusal = wishLostToComment { return refusal }
        if node.isNull { return place == .settings ? emptyWish : nil }
        guard node.text == nil, !Self.keysWithOwnChecks.contains(name) else { return nil }
        // Each of an item's views is checked as an item.
        if name == ItemField.views.name, node.list != nil, known.contains(ItemField.parent.name) { return nil }
        // Hugo's gallery theme reads `private` from there.
        let readsPrivate = name == PageKey.params.rawValue && known.contains(HugoKey.private.rawValue)
        let unread = inner.filter { !readsPrivate || $0.name != HugoKey.private.rawValue }
        return unread.lazy.compactMap { $0.unmetWish(among: [], in: .text) }.first
    }

    /// What this key and its value ask for, whether or not gridsite knows the key.
    func wish(in place: WishPlace) -> Wish? {
        let key = file.languages.splitting(key)?.key ?? key
        let reading = KeyReading(key, in: place) ?? (place >= .key ? KeyReading(partOf: key) : nil)
        return reading?.wish(with: value, in: place)
    }

    /// In braces, YAML reads `hidden:true` as one key with no value.
    private var key: String { name.parts(between: ":=").first ?? name }

    private var value: WishValue {
        guard key != name, node.isNull else { return WishValue(node) }
        return WishValue(String(name.dropFirst(key.count + 1)))
    }

    /// The entries of a map, or of the maps in a list.
    private var inner: [Field] { node.list == nil ? unchecked : elements.flatMap(\.inner) }

    /// A `#` or a line that is not indented takes the value away.
    private var emptyWish: Diagnostic? {
        let wishes = [Wish.hidden, .unlisted, .onlyListed, .requirePassword, .watermark]
        guard let wish = wishes.first(where: { $0.key == name }) else { return nil }
        let cause = "the key \(quoted(name)) has no value, and would \(wish.failure)"
        let advice = wish.advice(among: [name]) + " on this line, or remove the line"
        return .unmetWish(at: location, cause, advice: advice, escape: nil)
    }

    /// As in `download: #none`, or in a list with the entry `- #private`.
    private var wishLostToComment: Diagnostic? {
        guard (node.list ?? [node]).contains(where: { $0.isNull && $0.isCutAtHash }),
            let wish = Wish.allCases.first(where: { $0.key == name && $0 != .password })
        else { return nil }
        let cause = "a # starts a comment, so the key \(quoted(name)) has lost a value, and would \(wish.failure)"
        return .unmetWish(
            at: location, cause, advice: "remove the #, or put the value in quotes", escape: "remove the line")
    }

    private func misspeltBlank(among known: [String]) -> String? {
        guard value == .blank, known.contains(ItemField.caption.name) else { return nil }
        if KeyReading(exactly: name)?.meaning == .location { return ItemField.position.name }
        return closestMatch(to: name, in: Self.blankableKeys)
    }

    private func refusal(of wish: Wish, among known: [String]) -> Diagnostic {
        // A key that has more than words of the table in it may hold the password itself.
        let isSafeToShow = wish != .password || KeyReading(key, in: .key) != nil
        let subject = isSafeToShow ? "the key \(quoted(key))" : "this key"
        let cause =
            key == wish.key
            ? "\(subject) would \(wish.failure) \(key == name ? "here" : "without a space after its colon")"
            : "\(subject) is unknown, and would \(wish.failure)"
        let fitsParams = known.contains(PageKey.params.rawValue) && self.wish(in: .text) == nil
        return .unmetWish(
            at: location, cause, advice: wish.advice(among: known),
            escape: fitsParams ? "move it under params:" : "give it another name")
    }
}

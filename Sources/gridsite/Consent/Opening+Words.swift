import SiteModel

extension Opening {
    /// Each has what something was, and what makes it so. One that an earlier row implies is left out.
    private static let words: [(restriction: Restrictions, impliedBy: Restrictions, state: String, setting: String)] = [
        (.hidden, [], "hidden", "what hid it"),
        (.unnamed, [], "left out by only_listed", "only_listed: true"),
        (.locked, [], "behind a password", "its password"),
        (.ownPassword, .locked, "behind a password of its own", "its password"),
        (.unlisted, .locked, "unlisted", "unlisted: true"),
        (.ownCircle, .unlisted, "unlisted in its album", "unlisted: true"),
        (.watermarked, [], "watermarked", "its watermark"),
        (.offMap, [], "kept off the map", "its zone under map.hide or its position: \"\""),
    ]

    /// It names the address, and each reason to ask.
    var cause: String {
        let what = isWholePage ? address.path : "\(items.abridged) in \(address.path)"
        var reasons: [String] = []
        if !lostWords.isEmpty {
            let subject = isWholePage || items.count == 1 ? "it was" : "they were"
            reasons.append("until now \(subject) \(lostWords.map(\.state).spoken)")
        }
        if !unknownKeys.isEmpty {
            let keys = unknownKeys.map { "\($0.cause) in \($0.location?.file ?? "")" }
            reasons.append("it was never public, and may be meant to stay private: \(keys.abridged)")
        }
        if isInDoubt { reasons.append("the damaged record of the last upload does not say whether it was held back") }
        return "\(what) would go online, but " + reasons.joined(separator: ", and ")
    }

    /// It gives both ways out.
    var refusal: Diagnostic {
        var mends: [String] = []
        if !lostWords.isEmpty { mends.append("put back \(lostWords.map(\.setting).spoken)") }
        if !unknownKeys.isEmpty { mends.append("mend or remove the key") }
        let keeping = mends.isEmpty ? "hide or lock it" : mends.spoken
        return Diagnostic(
            .error, at: location, cause,
            remedy: "if that is a slip, \(keeping); if you mean it, add \(Option.allowPublic.name) \(address.path)")
    }

    private var lostWords: [(state: String, setting: String)] {
        Self.words.filter { lost.contains($0.restriction) && lost.isDisjoint(with: $0.impliedBy) }.map {
            ($0.state, $0.setting)
        }
    }
}

extension Review.NewAlbum {
    var line: String { "Becomes public\(isUnlisted ? ", though unlisted" : ""): \(address.path) (\(title))" }
}

/// A page that is named like a translation and is none, as `about.en.md` is once English has left `languages`.
struct StrayTranslation {
    private static let closingKeys = [ItemKey.hidden.rawValue, PageKey.unlisted.rawValue, PageKey.password.rawValue]

    /// The stem of the files that it seems to translate.
    private let stem: String
    private let file: ListedFile

    init?(_ file: ListedFile) {
        let stems = ([file.stem] + originalStems(ofCopy: file.stem)).lazy.compactMap { written -> String? in
            let (rest, code) = splitExtension(of: written)
            if Languages.isKnown(code) { return rest }
            guard file.folder.languages.areSeveral else { return nil }
            let endings = file.folder.languages.others.flatMap { ["_" + $0.slug, "-" + $0.slug] }
            return endings.first(where: written.hasSuffix).map { String(written.dropLast($0.count)) }
        }
        guard let stem = stems.first else { return nil }
        (self.stem, self.file) = (stem, file)
    }

    /// Nil unless it would say openly what its original holds back.
    func refusal(of matter: FrontMatter, adapters: Adapters) -> Diagnostic? {
        let own = Self.wishes(in: matter)
        guard !own.contains(ItemKey.hidden.rawValue) else { return nil }
        for original in file.folder.markdownInAnyLanguage(withStem: stem) where original != file {
            let wishes = Self.wishes(in: FrontMatter(of: original, adapters: adapters, reporter: Reporter()))
            guard let key = wishes.first(where: { !own.contains($0) }) else { continue }
            return .unmetWish(
                at: file.location,
                "this looks like a translation of \(original.name), but would be a page of its own, without its \(key)",
                advice: "list its language under languages and name it like about.en.md, or move it out of the site",
                escape: "give it another name")
        }
        return nil
    }

    private static func wishes(in matter: FrontMatter) -> [String] {
        let said = matter.fields.all.filter { $0.saysYes || $0.name == PageKey.password.rawValue }
        return closingKeys.filter(said.map(\.name).contains)
    }
}

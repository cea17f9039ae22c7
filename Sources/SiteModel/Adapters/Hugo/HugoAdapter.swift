import GridLayout

/// What the front matter of Hugo and its gallery theme means for a page.
struct HugoAdapter: Sendable {
    /// Whether Hugo's settings file is there. Some keys mean something else without it.
    let hasSettings: Bool
    let includesDrafts: Bool
    /// Seconds since 1970.
    let now: Int

    /// Hugo's word for what a folder is: `home`, `section` or `page`.
    static func kind(of index: ListedFile?, in folder: Listing) -> String {
        if folder.place.isRoot { return "home" }
        return index?.stem.hasPrefix("index") == true ? "page" : "section"
    }

    func adapt(album fields: inout Fields, of index: ListedFile?, in folder: Listing, to album: inout AdaptedAlbum) {
        album.isProse = removeLayouts(from: &fields)
        for list in HugoKey.tagLists.compactMap({ fields[$0] }) { album.addTags(in: list) }
        if fields[InheritedKey.sort] == nil { album.sort = order(fields) }

        let isList = hasSettings && index?.stem.hasPrefix("_index") == true
        album.picturesAreCovers = isList && fields[AlbumKey.onlyListed] == nil

        let resources = HugoResources(fields[HugoKey.resources], in: folder)
        album.descriptions = resources.descriptions
        album.claims = resources.claims
        if let featured = fields[HugoKey.featuredImage]?.reference(from: folder) {
            album.covers.append(NamedCover(reference: featured, origin: .foreignPattern))
        }
        album.covers += resources.covers
    }

    /// Takes out each `layout` that names one of Hugo's templates. True if the nearest was the one for prose.
    func removeLayouts(from fields: inout Fields) -> Bool {
        let nearest = fields.all.lazy.compactMap(template).first
        fields.all.removeAll { template(namedBy: $0) != nil }
        return nearest == "prose"
    }

    /// To the gallery theme, `private` means unlisted. Anyone else expects more of it.
    func refusePrivate(in fields: Fields) {
        guard !hasSettings, let field = fields[HugoKey.private], field.wish(in: .settings) != nil else { return }
        field.file.reporter.add(
            .unmetWish(
                at: field.location, "the key \"private\" would leave this open to anyone who has its address",
                advice: Wish.privacy.advice(among: PageKey.names), escape: "give it another name"))
    }

    private func template(namedBy field: Field) -> String? {
        guard field.name == InheritedKey.layout.rawValue, let name = field.node.text?.folded else { return nil }
        if ["prose", "page", "single"].contains(name) { return name }
        let isGrid = closestMatch(to: name, in: GridSpec.Kind.allCases.map(\.rawValue)) != nil
        return hasSettings && !isGrid ? name : nil
    }

    private func order(_ fields: Fields) -> ItemOrder? {
        let isReversed = fields[HugoKey.sortOrder]?.choice([("asc", false), ("desc", true)])
        guard let field = fields[HugoKey.sortBy], let text = field.text else {
            return isReversed.map { ItemOrder(key: .name, isReversed: $0) }
        }
        // Name, Date, Exif.Date, Params.weight
        guard let key = text.folded.parts(between: ".").last.flatMap(ItemOrder.Key.init) else {
            field.warn("gridsite cannot sort by \(quoted(text))", remedy: "use Name, Date, Title or Params.weight")
            return nil
        }
        return ItemOrder(key: key, isReversed: isReversed ?? false)
    }
}

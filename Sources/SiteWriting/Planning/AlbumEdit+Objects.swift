import SiteModel

/// A view keeps its entry, and with it its words. So grouping only writes `parent`, and puts the entries together.
extension AlbumEdit {
    mutating func group(_ names: [ItemName]) throws(Refusal) {
        if let obstacle = workbookRefusal { throw obstacle }
        guard album.readsParents(inSheet: manifest.isSheet) else { throw lacksParents }
        let members = try find(names)
        guard let object = members.first, let id = album.writtenID(of: items.all[object]) else { return }
        for item in members.sorted() where !listInPlace(item) {
            throw obstacle(toListing: item)
                ?? Refusal(.invalid, at: nil, "a picture that is not shown is no view", remedy: "show it first")
        }
        for item in members {
            let parent: Value = item == object ? .null : .text(id)
            manifest.change("parent", of: item, isVideo: items.all[item].isVideo) { $0.set(parent) }
        }

        // The object stays where its tile is.
        let tile = members.first { items.all[$0].rank != nil } ?? object
        let places = members.compactMap(manifest.place)
        let (isMember, target) = (Set(places), manifest.place(of: tile))
        manifest.arrange(
            as: manifest.rows.indices.flatMap { place -> [Int] in
                if place == target { return places }
                return isMember.contains(place) ? [] : [place]
            })
    }

    private var lacksParents: Refusal {
        guard album.readsParents(inSheet: false) else {
            return Refusal(
                .readOnly, at: nil, "views need the key parent, which is one of this site's own fields",
                remedy: "give that field another name")
        }
        return Refusal(
            .readOnly, at: SourceLocation(file: manifest.file.path), "views need a column for their object",
            remedy: "add parent: {column: Part of} under fields in gridsite.yaml")
    }
}

/// Gives every tag one spelling and one slug across the site.
struct TagTable {
    private var tags: [String: Tag] = [:]
    private var pool = SlugPool(reserved: ["page"])
    /// Those of listed items, by slug.
    private(set) var listed: [Tag] = []

    /// Listed items come first, so that nothing unlisted shapes a public name or address.
    init(of home: Album, reporter: Reporter) {
        listed = add(tagsOf: home, unlisted: false, reporter: reporter).sorted { NaturalKey($0.slug) }
        _ = add(tagsOf: home, unlisted: true, reporter: reporter)
    }

    func apply(to album: inout Album) {
        guard !tags.isEmpty else { return }
        for section in album.sections.indices {
            for index in album.sections[section].items.indices where !album.sections[section].items[index].tags.isEmpty
            {
                var seen = Set<String>()
                album.sections[section].items[index].tags = album.sections[section].items[index].tags.compactMap {
                    let key = $0.name.folded
                    return seen.insert(key).inserted ? tags[key] : nil
                }
            }
        }
        for index in album.albums.indices { apply(to: &album.albums[index]) }
    }

    private mutating func add(tagsOf home: Album, unlisted: Bool, reporter: Reporter) -> [Tag] {
        var firstUses: [(name: String, location: SourceLocation)] = []
        var seen = Set(tags.keys)
        var pending = [home]
        while let album = pending.popLast() {
            pending += album.albums.reversed()
            for section in album.sections where album.info.isUnlisted == unlisted {
                for item in section.items {
                    for tag in item.tags where seen.insert(tag.name.folded).inserted {
                        firstUses.append((tag.name, item.location))
                    }
                }
            }
        }
        // In a clash, a name that already is its slug keeps it.
        let ordered = firstUses.sorted { NaturalKey($0.name) }.sorted { slug(of: $0.name) == $0.name.folded ? 0 : 1 }
        return ordered.map { name, location in
            let (slug, clash) = pool.claim(name, source: name.folded)
            if let clash, !unlisted {
                reporter.warning(
                    at: location,
                    "the address of the tag \(quoted(name)) is \(clash == .reserved ? "reserved" : "taken"), so it is at /tags/\(slug)/",
                    remedy: "rename the tag, or spell it one way throughout")
            }
            let tag = Tag(name: name, slug: slug)
            tags[name.folded] = tag
            return tag
        }
    }
}

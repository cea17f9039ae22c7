import MediaModel

/// A picture that is an item more than once: several albums list it, or hold a copy of it.
package final class SharedPicture: Hashable, Sendable {
    /// What is blanked on any of those items, be it public or not. `Blanks` has kept back what their files record; on
    /// the pages for the whole site, these also keep back what is written.
    let blanks: WrittenFields

    fileprivate init(blanks: WrittenFields) {
        self.blanks = blanks
    }

    package static func == (first: SharedPicture, second: SharedPicture) -> Bool { first === second }

    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// Finds the items that are one picture.
///
/// Two files are one picture if they look the same, and either hold the same metadata or have one name, date and title.
/// A catalogue may have one photo for several objects. It shows that by several rows in one manifest, or by several ids,
/// and then each row that describes the photo stays a thing of its own.
struct SharedPictures: Sendable {
    private struct Key: Hashable {
        var album: Address
        var id: String
    }

    private typealias Member = (album: Address, draft: ItemDraft, source: MediaSource)

    private var byItem: [Key: SharedPicture] = [:]

    init(in albums: [AlbumOutline]) {
        var counts: [String: Int] = [:]
        Self.forEachPicture(in: albums) { counts[$0.source.facts.contentHash, default: 0] += 1 }
        guard counts.values.contains(where: { $0 > 1 }) else { return }

        var alike: [String: [Member]] = [:]
        Self.forEachPicture(in: albums) { member in
            let hash = member.source.facts.contentHash
            if counts[hash] != 1 { alike[hash, default: []].append(member) }
        }
        for members in alike.values.flatMap(Self.copies).map(Self.withoutCatalogueRows) where members.count > 1 {
            var blanks = WrittenFields()
            for member in members { blanks.fold(in: member.draft.writtenBlanks) }
            let picture = SharedPicture(blanks: blanks)
            for member in members { byItem[Key(album: member.album, id: member.draft.id)] = picture }
        }
    }

    subscript(draft: ItemDraft, in album: Address) -> SharedPicture? {
        byItem.isEmpty ? nil : byItem[Key(album: album, id: draft.id)]
    }

    private static func forEachPicture(in albums: [AlbumOutline], _ visit: (Member) -> Void) {
        for album in albums {
            for section in album.sections {
                for draft in section.items {
                    // An object is more than its first picture.
                    if draft.object == nil, let source = draft.picture?.source {
                        visit((album.page.address, draft, source))
                    }
                }
            }
        }
    }

    /// Google Takeout may change a copy's other metadata.
    private static func copies(among members: [Member]) -> [[Member]] {
        var groups: [[Member]] = []
        var byMetadata: [EmbeddedMetadata: Int] = [:]
        var byName: [Fingerprint: Int] = [:]
        for member in members {
            let metadata = member.source.facts.metadata
            let name = Fingerprint(member.draft[.file]?.text, metadata.date, metadata.texts[.title])
            let index = byMetadata[metadata] ?? byName[name] ?? groups.count
            if index == groups.count { groups.append([]) }
            groups[index].append(member)
            (byMetadata[metadata], byName[name]) = (index, index)
        }
        return groups
    }

    private static func withoutCatalogueRows(_ members: [Member]) -> [Member] {
        let rows = members.filter(\.draft.isDescribedRow)
        let sharesManifest = Set(rows.map(\.album)).count < rows.count
        let hasSeveralIDs = Set(rows.compactMap { $0.draft[.id]?.text }).count > 1
        return sharesManifest || hasSeveralIDs ? members.filter { !$0.draft.isDescribedRow } : members
    }
}

extension ItemDraft {
    fileprivate var isDescribedRow: Bool {
        listedFields?.statements.contains { $0.field.describesPicture || $0.field == .id } == true
    }

    /// Without those that gridsite has put in the place of words that this album may not show.
    fileprivate var writtenBlanks: WrittenFields {
        fields.filter { $0.source?.isDefault == false }.blanks.filter { $0.origin != nil }
    }
}

/// A row of the editor's list of albums and pages.
package struct ViewedPage: Encodable, Sendable {
    /// Who may see it, with all that it inherits.
    enum Access: String, Encodable {
        case `public`, unlisted, locked, draft, hidden
    }

    package let id: String
    let isAlbum: Bool
    /// The id of the album that it is in. Nil for the home page.
    let parent: String?
    let title: String
    let access: Access
    /// Nil unless it is published.
    let address: String?
    /// Its Markdown file, or else its folder, from the site folder.
    let file: String
    let itemCount: Int
    /// By the name of each `DescriptionKind`, and without the items of folders that are its sections.
    let descriptionCounts: [String: Int]
}

extension SourceView {
    package func pages(descriptionKind: (Item) -> DescriptionKind) -> [ViewedPage] {
        places.map { place in
            let folder = place.album.folder
            let page = published?[place.facts]
            let items = page?.sections.flatMap(\.items).filter { $0.place.album == page?.host } ?? []
            let kinds = items.filter { $0.place.folder == page?.info.address }.map(descriptionKind)
            let parent = place.prose == nil ? gate.content.tree.parent(of: folder) : folder
            let name = parent == nil ? settings.title : place.facts.name
            return ViewedPage(
                id: place.id, isAlbum: place.prose == nil, parent: parent?.id,
                title: page?.info.title ?? place.facts.title ?? name, access: access(to: place),
                address: page?.info.address.path, file: place.facts.location.file, itemCount: items.count,
                descriptionCounts: Dictionary(kinds.map { ($0.rawValue, 1) }, uniquingKeysWith: +))
        }
    }

    private func access(to place: PagePlace) -> ViewedPage.Access {
        if let hiding = hiding(of: place) {
            if case .draft = hiding { return .draft }
            return .hidden
        }
        let folder = place.album.folder
        let audience = place.prose.map { gate.audiences.of($0, in: folder) } ?? gate.audiences.of(folder)
        if audience.lock != nil { return .locked }
        return audience.circle == nil ? .public : .unlisted
    }
}

import SiteModel

/// What a form should show as read-only, and why, before anything is typed.
extension Planner {
    /// Among a page's keys, this stands for its Markdown.
    package static let bodyKey = TextKey.body

    package func readOnlyFields(of name: ItemName, in albumName: AlbumName) -> [String: Refusal] {
        guard let album = sources.album(albumName) else { return [:] }
        do {
            let edit = try AlbumEdit(of: album, draft: Draft(sources: sources))
            let item = try edit.find([name])[0]
            return refusals(of: album.itemKeys) { edit.obstacle(toChanging: $0, of: item) }
        } catch {
            return refusals(of: album.itemKeys) { _ in error }
        }
    }

    package func readOnlyKeys(of name: PageName) -> [String: Refusal] {
        guard let page = sources.page(name) else { return [:] }
        let keys = page.keys + (name == .site ? [] : [Self.bodyKey])
        let draft = Draft(sources: sources)
        do throws(Refusal) {
            if let obstacle = draft.obstacle(toWriting: page.file) { throw obstacle }
            let document = try draft.document(of: name)
            return refusals(of: page.keys) { document.obstacle(at: [.key(document.value.spelling(ofKey: $0) ?? $0)]) }
        } catch {
            return refusals(of: keys) { _ in error }
        }
    }

    package func readOnlyOrder(of name: AlbumName) -> Refusal? {
        do {
            let edit = try AlbumEdit(of: sources.existing(album: name), draft: Draft(sources: sources))
            return edit.workbookRefusal ?? edit.obstacle(inManifestAt: [])
        } catch {
            return error
        }
    }

    private func refusals(of keys: [String], _ refusal: (String) -> Refusal?) -> [String: Refusal] {
        Dictionary(keys.compactMap { key in refusal(key).map { (key, $0) } }) { first, _ in first }
    }
}

extension AlbumEdit {
    fileprivate func obstacle(toChanging key: String, of item: Int) -> Refusal? {
        let entry = manifest.row(of: item)?.origin
        if let name = manifest.name(giving: key, of: item), let entry {
            return obstacle(inManifestAt: [.index(entry), .key(name)])
        }
        do {
            if let sidecar = try sidecars(giving: key, of: item).first {
                return draft.obstacle(toWriting: sidecar.file) ?? sidecar.obstacle
            }
        } catch {
            return error
        }
        if let entry { return obstacle(inManifestAt: [.index(entry)]) }
        let source = items.all[item]
        if source.rank != nil, obstacle(toListing: item) == nil { return obstacle(inManifestAt: []) }
        return (items.sidecars(of: source).first ?? source.newSidecar).flatMap(draft.obstacle)
    }

    fileprivate func obstacle(inManifestAt path: [Step]) -> Refusal? {
        draft.obstacle(toWriting: manifest.file) ?? manifest.document.obstacle(at: manifest.path + path)
    }
}

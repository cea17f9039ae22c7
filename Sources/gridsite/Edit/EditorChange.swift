import SiteModel
import SiteWriting

/// What the browser asks for. All its changes are one step to undo.
struct EditorAction: Decodable {
    let label: String
    let changes: [EditorChange]
    /// The version of the first change's files, as the browser last saw them.
    let seen: String?
}

/// An `Intent`, as JSON has it.
struct EditorChange: Decodable {
    private enum Kind: String, Decodable {
        case field, move, list, group, keys, text, album, page, suggestion, translation
    }

    private struct WrittenSetting: Decodable {
        let path: [Step]
        let value: Value?
    }

    private let kind: Kind
    /// The id of an album or a page. Nil for the site.
    let page: String?
    private let items: [ViewedName]?
    private let key: String?
    private let value: Value?
    private let before: ViewedName?
    /// Empty for no section.
    private let section: String?
    private let switchesSort: Bool?
    private let settings: [WrittenSetting]?
    private let text: String?
    /// These two are a translation's: its code, and the `name` of a `TextName`.
    private let language: String?
    private let name: String?
    /// The id of the tile whose suggestion is revised.
    private let tile: String?
    private let revision: Suggestion.Revision?

    func intent(in view: SourceView) throws(EditorRefusal) -> Intent {
        let target = try view.pageName(withID: page)
        let items = (items ?? []).map(\.itemName)
        let settings = (settings ?? []).map { Setting($0.path, to: $0.value ?? .null) }
        switch (kind, target, key, text) {
        case (.keys, _, _, _): return .setKeys(settings, of: target)
        case (.text, _, _, let text?): return .setBody(text, of: target)
        case (.field, .album(let album), let key?, _): return .setField(key, to: value ?? .null, of: items, in: album)
        case (.list, .album(let album), _, _): return .list(items, in: album)
        case (.group, .album(let album), _, _): return .group(items, in: album)
        case (.album, .album(let album), _, let title?): return .addAlbum(title: title, in: album, settings: settings)
        case (.page, .album(let album), _, let title?): return .addPage(title: title, in: album, settings: settings)
        case (.move, .album(let album), _, _):
            let section: Value? = section.map { $0.isEmpty ? .null : .text($0) }
            return .move(
                items, in: album, before: before?.itemName, section: section, switchesSort: switchesSort == true)
        case (.translation, .album(let album), let key?, let text?) where !items.isEmpty:
            return .translate(.ofItems(key, name: name, items, in: album), into: language ?? "", as: text)
        case (.translation, _, let key?, let text?):
            return .translate(.ofPage(key, name: name, target), into: language ?? "", as: text)
        case (.suggestion, _, _, _):
            guard let page, let tile, let revision else { fallthrough }
            guard let key = view.suggestionKeys(onPage: page)[tile] else {
                throw EditorRefusal(404, "This picture is not published, or takes no suggestions.")
            }
            return .revise(revision, ofRow: key)
        default: throw EditorRefusal(400, "The request cannot be understood.")
        }
    }

    /// The id of the album or page that it has made under this name.
    func id(ofNew name: String) -> String {
        guard let page, !page.isEmpty else { return name }
        return page + "/" + name
    }
}

extension ViewedName {
    var itemName: ItemName {
        file.map { .file($0, occurrence: occurrence) } ?? .text(text ?? "", occurrence: occurrence)
    }
}

extension SourceView {
    /// An id of nil stands for the site.
    func pageName(withID id: String?) throws(EditorRefusal) -> PageName {
        guard let id else { return .site }
        guard let name = name(ofPage: id) else { throw EditorRefusal(404, "There is no such album or page.") }
        return name
    }
}

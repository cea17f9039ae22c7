import MediaModel

/// A tile of the editor, in a grid or in the tray below.
package struct ViewedItem: Encodable, Sendable {
    /// Why it is in the tray.
    struct Absence: Encodable {
        let reason: String
        /// Where that is written.
        var file: String?
    }

    /// As `data-item` in the pages. In the tray, its file's name or its text.
    package var id: String
    package var source: ViewedName
    /// The id of the folder that holds its file.
    var folder: String?
    var name: String?
    var text: String?
    package var picture: ViewedPicture?
    var values: [String: ViewedValue] = [:]
    /// Nil in a site with one language.
    var texts: [ViewedText]?
    var absence: Absence?
    /// Nil unless it is an object with several.
    package var views: [ViewedPart]?
}

package struct ViewedPicture: Encodable, Sendable {
    private enum Key: CodingKey {
        case hash, width, height, kind
    }

    package let source: MediaSource

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: Key.self)
        try container.encode(source.facts.contentHash, forKey: .hash)
        try container.encode(source.facts.size.width, forKey: .width)
        try container.encode(source.facts.size.height, forKey: .height)
        try container.encode(source.facts.kind.rawValue, forKey: .kind)
    }
}

extension ViewedItem {
    init(_ item: Item, id: String, source: ViewedName, written: WrittenValues) {
        let file = item.file?.file
        self.init(
            id: id, source: source, folder: file?.folder.id, name: file?.name, text: item.text,
            picture: item.source.map(ViewedPicture.init))
        for statement in item.fields.statements where statement.field.shape != nil {
            guard let value = written.value(of: statement, about: file)?.typed ?? statement.value.typed else {
                continue
            }
            values[statement.field.name] = ViewedValue(
                value: value, source: ViewedValue.Source(statement.source), file: statement.origin?.file)
        }
        if item.title == nil, let text = item.text, let record = item.views.first, text != record.asset.webAddress {
            values[ItemField.title.name] = ViewedValue(value: .text(text), source: .own, file: nil)
        }
        for own in item.ownValues {
            let texts = own.values.map { Param.text($0.name) }
            let value = own.field.isList ? .list(texts) : texts[0]
            values[own.field.name] = ViewedValue(value: value, source: .own, file: own.origin.file)
        }
    }
}

/// An item has its Markdown rendered and its links followed. This finds them again as they were written.
struct WrittenValues {
    private struct Key: Hashable {
        let field: ItemField
        let origin: Origin?
    }

    private let content: ReadContent
    private var inManifests: [Key: WrittenFields.Statement] = [:]

    /// For items whose files are in these folders.
    init(in folders: Set<Listing>, of content: ReadContent) {
        self.content = content
        for folder in folders {
            let entries =
                (content[folder].manifest ?? []).map(\.fields) + [content[folder].album.allItems].compactMap { $0 }
            for statement in entries.flatMap(\.statements) where statement.value.ready == nil {
                inManifests[Key(field: statement.field, origin: statement.origin)] = statement
            }
        }
    }

    func translation(of statement: ItemFields.Statement, into language: Language) -> WrittenValue? {
        inManifests[Key(field: statement.field, origin: statement.origin)]?.translations[language]
    }

    func value(of statement: ItemFields.Statement, about file: ListedFile?) -> WrittenValue? {
        guard let origin = statement.origin else { return nil }
        if let written = inManifests[Key(field: statement.field, origin: origin)] { return written.value }
        guard let file else { return nil }
        let inSidecars = content[file.folder].sidecars.markdown(of: file).compactMap {
            $0.fields.statement(of: statement.field)
        }
        return inSidecars.first { $0.origin == origin }?.value
    }
}

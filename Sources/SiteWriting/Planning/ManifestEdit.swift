import SiteModel

/// An album's manifest while it is being changed. Items go by their place in `AlbumItems.all`.
struct ManifestEdit {
    struct Row {
        /// Nil for an empty element of the list.
        let item: Int?
        /// Its place in the file. Nil if it is new.
        let origin: Int?
        var value: Value
    }

    let file: SourceFile
    let document: any Document
    private(set) var rows: [Row] = []
    /// The key under which the list stands, if there is one.
    private let listKey: String?
    private let reader: TextReader
    private var rowsOfItems: [Int: Int] = [:]
    /// Whether a new entry is just a name, as against `image:` and a name.
    private let prefersNames: Bool

    var isSheet: Bool { document is Sheet }
    var path: [Step] { listKey.map { [.key($0)] } ?? [] }

    init(of album: AlbumSource, entryCount: Int, in draft: Draft) throws(Refusal) {
        (file, reader) = (album.manifest, album.reader)
        let bytes = try draft.bytes(of: file)
        switch splitExtension(of: file.path.folded).extension {
        case "csv", "tsv": document = try Sheet(bytes, file: file.path, reader: reader)
        case let ending: document = try YAMLText(Lines(bytes), file: file.path, isJSON: ending == "json")
        }
        listKey = document.value.spelling(ofKey: "items")
        let list = listKey.flatMap { [document] in document.value[$0] } ?? document.value
        let elements = list.list ?? []
        prefersNames = !(document is Sheet) && (elements.isEmpty || elements.contains { $0.spelling != nil })
        // An entry that cannot be read is no item, and the others could then not be told by their places.
        guard list.list != nil || list.isNull, elements.count(where: { !$0.isNull }) == entryCount else {
            let unknown = Diagnostic(.error, at: SourceLocation(file: file.path), "this manifest has an error")
            throw Refusal(.readOnly, album.manifestError ?? unknown)
        }
        for (origin, element) in elements.enumerated() {
            append(Row(item: element.isNull ? nil : rowsOfItems.count, origin: origin, value: element))
        }
    }

    func row(of item: Int) -> Row? { rowsOfItems[item].map { rows[$0] } }

    /// The name under which the item's entry has that key.
    func name(giving key: String, of item: Int) -> String? { self.key(key, of: item)?.name }

    /// Nil unless the item is listed.
    func key(_ key: String, of item: Int) -> KeyOfItem? {
        row(of: item).map { KeyOfItem(key, in: $0.value, reader: reader, isInSheet: isSheet) }
    }

    /// It does nothing to an item that is not listed.
    mutating func change(_ key: String, of item: Int, isVideo: Bool, by change: (inout KeyOfItem) -> Void) {
        guard let row = rowsOfItems[item] else { return }
        var keys = rows[row].value
        if keys.entries == nil { keys = entry(naming: keys, isVideo: isVideo) }
        var changed = KeyOfItem(key, in: keys, reader: reader, isInSheet: isSheet)
        change(&changed)
        if changed.keys != keys { rows[row].value = changed.keys }
    }

    mutating func list(_ item: Int, as reference: String, isVideo: Bool) {
        let name = Value.text(reference)
        append(
            Row(item: item, origin: nil, value: prefersNames && !isVideo ? name : entry(naming: name, isVideo: isVideo))
        )
    }

    /// Puts the rows in this order, which names each by its present place.
    mutating func arrange(as order: [Int]) {
        let old = rows
        (rows, rowsOfItems) = ([], [:])
        for place in order { append(old[place]) }
    }

    func place(of item: Int) -> Int? { rowsOfItems[item] }

    /// Nil if nothing has changed.
    func bytes() throws(Refusal) -> [UInt8]? {
        var value = Value.list(rows.map(\.value))
        if let listKey {
            let list = value
            value = document.value
            value[listKey] = list
        }
        let order = ListOrder(path: path, origins: rows.map(\.origin))
        guard !rows.isEmpty, !order.keepsPlaces || value != document.value else { return nil }
        return try document.rewritten(as: value, order: order)
    }

    private mutating func append(_ row: Row) {
        if let item = row.item { rowsOfItems[item] = rows.count }
        rows.append(row)
    }

    /// `image` may name a video too, so a sheet needs no column for one.
    private func entry(naming file: Value, isVideo: Bool) -> Value {
        let hasVideoKey = (document as? Sheet).map { $0.column(giving: "video") != nil } ?? true
        return [isVideo && hasVideoKey ? "video" : "image": file]
    }
}

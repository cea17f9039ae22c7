import MediaModel
import SiteModel

/// Changes to the items of one album. Items go by their place in `items.all`.
struct AlbumEdit {
    let album: AlbumSource
    let items: AlbumItems
    var draft: Draft
    var manifest: ManifestEdit
    /// Whether new values go to sidecars.
    var avoidsManifest = false
    /// By item, the keys that are changed in its entry, and what each should then mean.
    var intended: [Int: [(key: String, meaning: Fingerprint?)]] = [:]
    /// These are saved after the manifest.
    var laterSettings: [Setting] = []
    /// Nil unless a workbook stands in the place of the manifest.
    let workbookRefusal: Refusal?
    private let places: [ItemName: Int]
    /// The files that are shown without being listed, by name. Those that have been listed since are taken off.
    private var unlisted: ArraySlice<Int>

    init(of album: AlbumSource, draft: Draft) throws(Refusal) {
        self.album = album
        self.draft = draft
        items = album.items()
        let all = items.all
        manifest = try ManifestEdit(of: album, entryCount: all.count { $0.entry != nil }, in: draft)
        workbookRefusal = album.workbook.map {
            Refusal(
                .readOnly, at: SourceLocation(file: $0),
                "this workbook lists the items, and the editor writes no workbook",
                remedy: "change it in a spreadsheet")
        }
        places = Dictionary(zip(all.map(\.name), all.indices)) { first, _ in first }
        unlisted = all.indices.filter { all[$0].entry == nil && all[$0].rank != nil }[...]
    }

    /// Each comes once.
    func find(_ names: [ItemName]) throws(Refusal) -> [Int] {
        let found = names.compactMap { places[$0] }
        guard found.count == names.count else { throw .notFound("item in this album") }
        return found.distinct
    }

    /// Why the manifest must not list this file, though it is shown.
    func obstacle(toListing item: Int) -> Refusal? {
        if let obstacle = workbookRefusal { return obstacle }
        if let error = items.all[item].objection { return Refusal(.readOnly, error) }
        guard items.reference(to: items.all[item]) == nil, case .file(let path, _) = items.all[item].name else {
            return nil
        }
        return Refusal(
            .readOnly, at: SourceLocation(file: path), "a manifest cannot name this file", remedy: "rename it")
    }

    mutating func list(_ item: Int) throws(Refusal) {
        guard manifest.row(of: item) == nil else { return }
        if let obstacle = obstacle(toListing: item) { throw obstacle }
        manifest.list(item, as: items.reference(to: items.all[item]) ?? "", isVideo: items.all[item].isVideo)
    }

    /// Lists a file so that the album looks as it did: what came before it by name is listed too. False if that cannot be.
    mutating func listInPlace(_ item: Int) -> Bool {
        guard manifest.row(of: item) == nil else { return true }
        guard items.all[item].rank != nil else { return false }
        let needed = album.sort.hasSuffix("manifest") ? Array(unlisted.prefix { $0 <= item }) : [item]
        guard needed.allSatisfy({ obstacle(toListing: $0) == nil }) else { return false }
        for file in needed { try? list(file) }
        unlisted = unlisted.drop { [manifest] in manifest.row(of: $0) != nil }
        return true
    }

    mutating func publish(_ names: [ItemName]) throws(Refusal) {
        for item in try find(names) where items.all[item].rank == nil {
            if let hiding = items.hiding(of: items.all[item]) { throw Self.hidden(at: hiding) }
            guard case .file(let path, _) = items.all[item].name, !draft.sources.ignores(path) else { continue }
            try list(item)
        }
    }

    mutating func finish() throws(Refusal) -> Draft {
        let bytes = try manifest.bytes()
        if !intended.isEmpty { try checkMeanings(in: bytes) }
        if let bytes { try draft.write(bytes, to: manifest.file) }
        if !laterSettings.isEmpty { try draft.apply(laterSettings, to: .album(album.name)) }
        return draft
    }

    static func hidden(at location: SourceLocation) -> Refusal {
        Refusal(.readOnly, at: location, "this is what hides the picture", remedy: "change it there")
    }

    /// One value can change how others are read: a date shows the order of day and month, and a semicolon how a whole
    /// column is split.
    private func checkMeanings(in bytes: [UInt8]?) throws(Refusal) {
        let before = album.meanings
        let expected = manifest.rows.compactMap(\.item).map { item in
            var meanings = items.all[item].entry.map { before[$0] } ?? [:]
            for (key, meaning) in intended[item] ?? [] { meanings[key] = meaning }
            return meanings
        }
        // Only a sheet can read a translation otherwise than it is written.
        let keys = Set(album.itemKeys)
        func compared(_ all: [Meanings]) -> [Meanings] {
            manifest.isSheet ? all : all.map { $0.filter { keys.contains($0.key) } }
        }
        guard compared(bytes.map(album.meanings(inManifest:)) ?? before) != compared(expected) else { return }
        throw Refusal(
            .invalid, at: SourceLocation(file: manifest.file.path),
            "with this change, a value in the manifest would be read otherwise than it is meant",
            remedy: "write its dates as 2024-06-13, and its lists with semicolons")
    }
}

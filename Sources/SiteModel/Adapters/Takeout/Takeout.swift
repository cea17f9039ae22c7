import MediaModel

/// What the JSON files of a Google Takeout say of one folder.
struct Takeout: Sendable {
    struct Record: Sendable {
        var file: ListedFile
        /// The name that the picture had in Google Photos.
        var title: String?
        /// Its caption, its date, its people and its position.
        var metadata = EmbeddedMetadata()
        /// Why Google Photos did not show it among the others.
        var mark: PassedOver?
    }

    struct Album: Sendable {
        var file: ListedFile
        var title: String?
        var description: String?
    }

    enum Role {
        /// An album that its owner made.
        case album
        /// A folder that Google filled unasked: that of a year, or the archive.
        case year
    }

    /// Real ones have a few hundred bytes.
    private static let longestFile = 1 << 20

    private(set) var album: Album?
    /// The JSON files that are Takeout's.
    private(set) var files = Set<ListedFile>()
    private(set) var records: [ListedFile: Record] = [:]
    /// The records whose pictures are not in this folder.
    private(set) var orphans: [Record] = []
    /// Nil unless Takeout made the folder.
    private(set) var role: Role?

    init(in folder: Listing, reporter: Reporter) {
        guard folder.isShown else { return }
        let names = TakeoutNames(in: folder)
        var albums: [(file: ListedFile, json: Node)] = []
        var damaged: [(file: ListedFile, text: String)] = []
        for file in folder.files(where: { $0.fileExtension == "json" && $0.kind == .other }) {
            let text = file.roughText ?? ""
            guard text.utf8.count <= Self.longestFile else { continue }
            guard let json = try? JSONParser.parse(text, file: file.displayPath), !json.isNull else {
                damaged.append((file, text))
                continue
            }
            guard json["photoTakenTime"] != nil || json["creationTime"]?["timestamp"] != nil else {
                // The file about the album is named in the account's language, so it is known by what it holds.
                let album = json["albumData"] ?? json
                let isAboutAlbum = album["title"]?.text != nil && !TakeoutNames.namesPictureInFull(file.name)
                if isAboutAlbum, names.subjects(of: file, titled: nil).isEmpty { albums.append((file, album)) }
                continue
            }
            files.insert(file)
            let record = Record(json, in: file)
            let subjects = names.subjects(of: file, titled: record.title)
            for subject in subjects { records[subject] = record }
            if subjects.isEmpty { orphans.append(record) }
        }
        // Other programs write files with a title too.
        if let (file, json) = albums.first(where: { !files.isEmpty || $0.json["date"]?["timestamp"] != nil }) {
            album = Album(file: file, title: json.words("title")?.onOneLine, description: json.words("description"))
            files.insert(file)
        }
        role = role(of: folder.place)
        for (file, text) in damaged where !file.isIgnored && seemsToBeRecord(file, text: text) {
            Self.refuse(damaged: file, of: names.subjects(of: file, titled: nil), reporter: reporter)
        }
        Self.report(orphans.map(\.file).filter { !$0.isIgnored }, to: reporter)
    }

    subscript(picture: ListedFile) -> Record? { records.isEmpty ? nil : records[picture] }

    private func role(of place: FolderPlace) -> Role? {
        let name = place.names.last?.folded ?? ""
        if TakeoutFolders.isYear(name) { return .year }
        guard !files.isEmpty || TakeoutFolders.isInGooglePhotos(place) else { return nil }
        let mayBeYear = place.isRoot || TakeoutFolders.resemblesYear(name) || TakeoutFolders.isArchive(name)
        return mayBeYear && album == nil ? .year : .album
    }

    /// A file that was cut short may have lost every word that would prove it to be Takeout's.
    private func seemsToBeRecord(_ file: ListedFile, text: String) -> Bool {
        if role != nil || text.contains("\"photoTakenTime\"") { return true }
        let isEmpty = !text.contains(where: \.isLetter)
        return TakeoutNames.namesPictureInFull(file.name) && (isEmpty || text.contains("\"title\""))
    }

    private static func refuse(damaged file: ListedFile, of pictures: [ListedFile], reporter: Reporter) {
        guard let picture = pictures.first(where: { !$0.isIgnored }) else { return }
        reporter.error(
            at: file.location,
            "this file of Google Takeout cannot be read, and may say that \(quoted(picture.name)) is locked or trashed",
            remedy: "unpack it again, or delete this file to publish the picture without it")
    }

    private static func report(_ orphans: [ListedFile], to reporter: Reporter) {
        guard let first = orphans.first else { return }
        let others = orphans.count > 1 ? ", nor for \(orphans.count - 1) more" : ""
        reporter.note(
            at: first.location, "there is no picture here for this file of Google Takeout\(others)",
            remedy: "if the export came as several archives, unpack them all into one folder")
    }
}

extension Takeout.Record {
    fileprivate init(_ json: Node, in file: ListedFile) {
        self.init(file: file, title: json["title"]?.text)
        metadata.texts[.caption] = json.words("description")
        metadata.people = json["people"]?.list?.compactMap { $0.words("name") } ?? []
        // The first is the one that its owner may have corrected. Where Google knows none, it writes 0, 0.
        metadata.position = json["geoData"]?.takeoutPosition ?? json["geoDataExif"]?.takeoutPosition
        // Where Google knows no date, it writes 0 or -1.
        if let seconds = json["photoTakenTime"]?["timestamp"]?.text.flatMap({ Int($0) }), seconds != 0, seconds != -1 {
            metadata.date = CalendarDate(secondsSince1970: seconds)
            metadata.isDateInUTC = true
        }
        if json["archived"]?.text == "true" { mark = .archived }
        if json["inLockedFolder"]?.text == "true" { mark = .locked }
        if json["trashed"]?.text == "true" { mark = .trashed }
    }
}

extension Node {
    fileprivate subscript(key: String) -> Node? { entries?.first { $0.key == key }?.value }

    fileprivate var takeoutPosition: Position? {
        guard let latitude = words("latitude").flatMap(Double.init),
            let longitude = words("longitude").flatMap(Double.init)
        else { return nil }
        return Position(latitude: latitude, longitude: longitude)
    }

    fileprivate func words(_ key: String) -> String? {
        self[key]?.text.map(\.cleaned.trimmed).flatMap { $0.isEmpty ? nil : $0 }
    }
}

/// Why something is no item by default. Unlike what is hidden, it is published where a manifest, a
/// cover or Markdown names it.
package enum PassedOver: CaseIterable, Sendable {
    case reject, fewStars, notListed, trashed, locked, hiddenInICloud, archived
    /// Another file stands for these.
    case original, motion, raw
    case unreadable, unknownFormat
    /// These are whole folders.
    case library, bin, trashFolder, lockedFolder, snapshots, thumbnails

    /// Whether the owner put it out of sight in Google Photos or iCloud, and so would not want it online.
    package var isOwnersWish: Bool {
        switch self {
        case .trashed, .locked, .hiddenInICloud, .archived, .trashFolder, .lockedFolder: true
        case .reject, .fewStars, .notListed, .original, .motion, .raw, .unreadable, .unknownFormat: false
        case .library, .bin, .snapshots, .thumbnails: false
        }
    }

    /// Says how many there are, as in `2 photos with too few stars`.
    package func counted(_ count: Int) -> String {
        "\(count) \(wording.noun)\(count == 1 ? "" : "s")\(wording.rest)"
    }

    private var wording: (noun: String, rest: String) {
        switch self {
        case .reject: ("reject", "")
        case .fewStars: ("photo", " with too few stars")
        case .notListed: ("photo", " that no manifest lists")
        case .trashed: ("trashed photo", "")
        case .locked: ("locked photo", "")
        case .hiddenInICloud: ("photo", " hidden in iCloud")
        case .archived: ("archived photo", "")
        case .original: ("unedited original", "")
        case .motion: ("second file", " of a Live Photo")
        case .raw: ("RAW file", " beside a picture")
        case .unreadable: ("unreadable file", "")
        case .unknownFormat: ("file", " in a format that gridsite does not read")
        case .library: ("library package", "")
        case .bin: ("recycle bin", "")
        case .trashFolder: ("trash folder", "")
        case .lockedFolder: ("locked folder", " of Google Photos")
        case .snapshots: ("snapshot folder", "")
        case .thumbnails: ("thumbnail cache", "")
        }
    }
}

extension PassedOver {
    private static let folders: [String: PassedOver] = [
        "$recycle.bin": .bin, "#recycle": .bin, "@recycle": .bin, "network trash folder": .bin,
        "#snapshot": .snapshots, "~snapshot": .snapshots, "@recently-snapshot": .snapshots, "@sharesnap": .snapshots,
        "@__thumb": .thumbnails, "thmbnl": .thumbnails, "avchdtn": .thumbnails, "generated images.bundle": .thumbnails,
        "iphoto library": .library, "photo booth library": .library,
    ]
    /// Beside those that end in "library" or "catalog", such as `.photoslibrary` and `.cocatalog`.
    private static let packageEndings: Set = ["lrdata", "lrcat-data", "apvault", "fcpbundle", "theater"]

    /// Whether a disk or a file server puts a folder of this name, in lower case, wherever it likes.
    static func isServersOwn(_ name: String) -> Bool { folders[name] == .bin || folders[name] == .snapshots }

    /// For a folder below the top of the content. It is worked out before the folder is opened.
    init?(folderAt place: FolderPlace, beside siblings: [Disk.Entry]) {
        guard let name = place.names.last?.folded else { return nil }
        let ending = splitExtension(of: name).extension
        let isPackage = ["library", "catalog"].contains { ending.hasSuffix($0) && ending != $0 }
        if let known = Self.folders[name] {
            self = known
        } else if isPackage || Self.packageEndings.contains(ending) {
            self = .library
        } else if TakeoutFolders.isTrash(name), siblings.contains(where: Self.isSessionOfCaptureOne) {
            self = .bin
        } else {
            return nil
        }
    }

    /// For a folder whose name could also be an album's.
    init?(folderAt place: FolderPlace, holding entries: [Disk.Entry]) {
        guard let name = place.names.last?.folded else { return nil }
        func holds(_ isEvidence: (String) -> Bool) -> Bool { entries.contains { isEvidence($0.name.folded) } }
        if name == "recycler" || name == "recycled", holds({ $0.hasPrefix("s-1-5-") || $0 == "info2" }) {
            self = .bin
        } else if name == "captureone", holds({ $0 == "cache" || $0.hasPrefix("settings") }) {
            self = .thumbnails
        } else if name.hasPrefix("luminar"), holds({ splitExtension(of: $0).extension.hasPrefix("luminar") }) {
            self = .library
        } else if name == "originals", holds({ $0 == "picasa.ini" || $0 == ".picasa.ini" }) {
            self = .library
        } else if let reason = TakeoutFolders.passedOver(at: place, holding: entries) {
            self = reason
        } else if name == ICloudDetails.trashFolder, !entries.holdsIndex {
            self = .trashFolder
        } else {
            return nil
        }
    }

    private static func isSessionOfCaptureOne(_ entry: Disk.Entry) -> Bool {
        entry.name.folded.hasSuffix(".cosessiondb")
    }
}

extension [Disk.Entry] {
    /// No export writes an index, so a folder that has one is its owner's album.
    var holdsIndex: Bool { contains { ["index.md", "_index.md"].contains($0.name.folded) } }
}

/// What a site has beside its items, for the summary of a build.
package struct LeftOut: Sendable {
    /// The files that are no picture, by extension in lower case.
    package private(set) var skipped: [String: Int] = [:]
    /// The RAW files that `raw: true` would publish.
    package private(set) var rawCount = 0
    package private(set) var passedOver: [PassedOver: Int] = [:]

    private static let unreadPictures: Set = [
        "psd", "psb", "xcf", "kra", "ora", "afphoto", "pxd", "jp2", "j2k", "jpf", "jpx", "jxr", "wdp", "hdp", "exr",
        "hdr",
        "tga", "pcx", "pct", "pict", "pcd", "ppm", "pgm", "pbm", "pnm", "fits", "qoi", "dds", "eps", "wmf", "emf",
        "mpo",
        "jps", "insp", "dib", "apng", "avifs", "heics",
    ]
    private static let unreadVideos: Set = [
        "mod", "tod", "vob", "dv", "mxf", "divx", "rm", "rmvb", "asf", "insv", "qt",
    ]

    init() {}

    /// A picture of a format that gridsite does not read gets a note instead.
    init(behind gate: Gate, catalog: MediaCatalog) {
        for reason in catalog.passedOver.values { passedOver[reason, default: 0] += 1 }
        for folder in gate.openFolders {
            for below in gate.content.tree.folders(in: folder) where gate.hiding(of: below) == nil {
                if let reason = below.contents.passedOver { passedOver[reason, default: 0] += 1 }
            }
            let facts = gate.content[folder]
            for file in folder.files(where: { $0.kind == .raw || $0.kind == .xmp || $0.kind == .other }) {
                guard !catalog.hasUsed(file), !gate.isHiddenByName(file), !Self.isAccountedFor(file, by: facts) else {
                    continue
                }
                count(file, in: facts, reporter: catalog.reporter)
            }
        }
    }

    private static func isAccountedFor(_ file: ListedFile, by facts: FolderFacts) -> Bool {
        if (Configuration.fileNames + ForeignSettings.fileNames).contains(file.name.folded) { return true }
        switch file.kind {
        case .xmp: return !file.ownersOrRaws.files.isEmpty
        case .raw: return !file.isLoneRaw || facts.album.settings.publishesRaw
        // An iPhone keeps the recipe of an edit in an `.aae`.
        default: return file.fileExtension == "aae" || facts.takeout.files.contains(file)
        }
    }

    private mutating func count(_ file: ListedFile, in facts: FolderFacts, reporter: Reporter) {
        let ending = file.fileExtension
        let isVideo = Self.unreadVideos.contains(ending)
        if file.kind == .raw {
            rawCount += 1
        } else if !isVideo, !Self.unreadPictures.contains(ending) {
            skipped[ending.isEmpty ? "other" : ending, default: 0] += 1
        } else if facts.album.showsUnlistedFiles,
            !file.folder.files(withStem: file.stem).contains(where: \.kind.isMedia)
        {
            reporter.note(
                at: file.location,
                "gridsite does not read .\(ending) \(isVideo ? "videos" : "pictures"), so this is left out",
                remedy: "save a copy as \(isVideo ? "MP4" : "JPEG") beside it, or list it under ignore:")
        }
    }
}

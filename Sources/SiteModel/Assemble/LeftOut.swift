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

    /// A picture of a format that gridsite does not read also gets a note.
    init(behind gate: Gate, catalog: MediaCatalog) {
        let passedFiles = catalog.passedOver
        for (file, reason) in passedFiles where !catalog.isNamed(file) { passedOver[reason, default: 0] += 1 }
        for folder in gate.openFolders {
            for below in gate.content.tree.folders(in: folder) where gate.hiding(of: below) == nil {
                if let reason = below.contents.passedOver { passedOver[reason, default: 0] += 1 }
            }
            let facts = gate.content[folder]
            // The catalog has heard of every picture and video, except where only a manifest makes items.
            let unheardOf = folder.files { !$0.kind.canHide && !($0.kind.isMedia && facts.album.showsUnlistedFiles) }
            for file in unheardOf where passedFiles[file] == nil && !gate.isHiddenByName(file) {
                if file.kind.isPictureOrRaw {
                    if !catalog.isNamed(file) { count(picture: file, in: facts) }
                } else if !catalog.hasUsed(file), !Self.isAccountedFor(file, by: facts) {
                    count(file, in: facts, reporter: catalog.reporter)
                }
            }
        }
    }

    private static func isAccountedFor(_ file: ListedFile, by facts: FolderFacts) -> Bool {
        if (Configuration.fileNames + ForeignSettings.fileNames).contains(file.name.folded) { return true }
        if file.isManifestWorkbook { return true }
        if file.kind == .xmp { return !file.ownersOrRaws.files.isEmpty || !file.otherFormsOfOwner.isEmpty }
        // An iPhone keeps the recipe of an edit in an `.aae`.
        return file.fileExtension == "aae" || facts.takeout.files.contains(file)
    }

    private mutating func count(picture file: ListedFile, in facts: FolderFacts) {
        if file.kind == .raw, !file.isLoneRaw {
            passedOver[.raw, default: 0] += 1
        } else if file.kind == .raw, !facts.album.settings.publishesRaw {
            rawCount += 1
        } else if !facts.album.showsUnlistedFiles {
            passedOver[.notListed, default: 0] += 1
        }
    }

    private mutating func count(_ file: ListedFile, in facts: FolderFacts, reporter: Reporter) {
        let ending = file.fileExtension
        let isVideo = Self.unreadVideos.contains(ending)
        guard isVideo || Self.unreadPictures.contains(ending) else {
            skipped[ending.isEmpty ? "other" : ending, default: 0] += 1
            return
        }
        passedOver[.unknownFormat, default: 0] += 1
        let hasReadableCopy = file.folder.files(withStem: file.stem).contains(where: \.kind.isMedia)
        guard facts.album.showsUnlistedFiles, !hasReadableCopy else { return }
        reporter.note(
            at: file.location,
            "gridsite does not read .\(ending) \(isVideo ? "videos" : "pictures"), so this is left out",
            remedy: "save a copy as \(isVideo ? "MP4" : "JPEG") beside it, or list it under ignore:")
    }
}

/// Looks for wishes in the files of an album that are not read as its settings, whatever their names.
struct AlbumFiles {
    /// A bare folder of photos may be the top of another program's project too.
    private static let otherProgramsFiles =
        ForeignSettings.fileNames + ["_config.yml", "package.json", ".env", ".envrc"]
    private static let escape = "list the file under ignore: in gridsite.yaml"

    let facts: FolderFacts
    let gate: Gate
    let catalog: MediaCatalog

    private var folder: Listing { facts.folder }

    var refusals: [Diagnostic] {
        unreadNames.compactMap { name in
            let file = UnreadFile(named: name, in: folder.place.path, displayPrefix: folder.place.displayPrefix)
            return refusal(ofClosed: file) ?? refusal(ofText: file, named: name)
        }
    }

    private var unreadNames: [String] {
        let others = folder.files { $0.kind == .other }.filter { !facts.takeout.files.contains($0) }
        let translations = folder.files { $0.kind == .markdown }.filter { $0.isIndex && !facts.page.files.contains($0) }
        guard !others.isEmpty || !translations.isEmpty else { return folder.contents.dotFiles }
        // What a renamed manifest hides stays hidden, and a download is published on purpose.
        let followed = Set(facts.claims.compactMap(\.reason.source?.file))
        let unread = (others + translations).filter { file in
            !gate.isHiddenByName(file) && !followed.contains(file.displayPath) && !catalog.hasUsed(file)
        }
        return unread.map(\.name) + folder.contents.dotFiles
    }

    /// For a file whose words are out of reach, and that may be all that says what the album holds back.
    private func refusal(ofClosed file: UnreadFile) -> Diagnostic? {
        func refusal(_ cause: String, _ advice: String) -> Diagnostic {
            let cause = cause + ", so what it may hold back would be published"
            return .unmetWish(at: file.location, cause, advice: advice, escape: Self.escape)
        }
        if let missing = file.missingFile {
            let isRead = missing.kind.canHide || missing.kind == .xmp || missing.fileExtension == "json"
            guard isRead || file.purpose != nil || file.isNamedForICloud, folder.files(named: missing.name).isEmpty
            else { return nil }
            return refusal(
                "this stands for \(missing.name), which is still in the cloud",
                "have your sync program keep this folder on this computer")
        }
        if file.isWorkbook, file.purpose == .manifest, facts.manifest == nil {
            return refusal(
                "gridsite reads no workbook but items.xlsx",
                "save it under that name, or as \"CSV UTF-8\", named items.csv")
        }
        if file.isWorkbook, file.isNamedForICloud, facts.iCloud.files.isEmpty {
            return refusal("gridsite does not read workbooks", "put back the table of iCloud as a .csv file")
        }
        guard file.isDocument, file.purpose == .index, facts.page.file == nil else { return nil }
        return refusal("gridsite does not read this kind of document", "save it as plain text, named index.md")
    }

    private func refusal(ofText file: UnreadFile, named name: String) -> Diagnostic? {
        let settingsNames = Configuration.fileNames + Self.otherProgramsFiles
        guard !settingsNames.contains(name.folded), !file.isForOtherReaders else { return nil }
        guard file.isTyped || !isKeptByPhotoEditor(name), let text = file.text else { return nil }
        let unmet = file.wishes(in: text, besides: readTexts).first { !gate.isMet($0.wish, in: folder) }
        return unmet.map { file.refusal(of: $0.wish, atLine: $0.line, escape: Self.escape) }
    }

    /// Editors keep the recipe for each picture beside it, as in `a.jpg.pp3`.
    private func isKeptByPhotoEditor(_ name: String) -> Bool {
        let stem = splitExtension(of: name).stem
        return (folder.files(named: stem) + folder.files(withStem: stem.folded)).contains(where: \.kind.isPictureOrRaw)
    }

    /// A backup repeats the wishes of these.
    private var readTexts: [String] {
        let settings = folder.files { $0.kind == .manifest || Configuration.fileNames.contains($0.name.folded) }
        return ([facts.page.file] + settings).compactMap { $0?.roughText }
    }
}

extension Gate {
    /// Whether an open album is already held back as far as this wish asks.
    func isMet(_ wish: Wish, in album: Listing) -> Bool {
        switch wish {
        case .password, .privacy: locks.of(album) != nil
        case .unlisted: audiences.of(album).circle != nil
        case .watermark: content[album].album.settings.watermark != nil
        default: false
        }
    }
}

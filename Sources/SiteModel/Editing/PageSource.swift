/// The file that holds the keys of an album, a prose page or the site.
package struct PageSource: Sendable {
    package let file: SourceFile
    /// Those that it may have.
    package let keys: [String]
    /// The folders from the site folder down to the file.
    package var folder: [String] { Array(file.path.parts(between: "/").dropLast()) }
    /// True for a folder that is unlisted only for as long as it has no index.
    package var isUnlistedWithoutIndex = false
    /// Such as `index.en.md`.
    package var translations: [(file: SourceFile, language: Language)] = []
    /// The path of its file, without the ending and any code. Nil for the site, and for an album that has no index.
    var stem: String?

    /// The file that has its texts in that language, or the place for one.
    package func file(in language: Language) -> SourceFile? {
        translations.first { $0.language == language }?.file
            ?? stem.map { SourceFile(newAt: "\($0).\(language.slug).md") }
    }
}

extension PageSource {
    fileprivate init(_ file: ListedFile, of page: PageFacts, keys: [String]) {
        self.init(
            file: SourceFile(file), keys: keys,
            translations: page.translations.map { (SourceFile($0.file), $0.language) },
            stem: file.folder.place.displayPrefix + file.subjectName)
    }
}

extension SiteSources {
    package static let albumKeys = FolderReader.albumKeys
    package static let proseKeys = FolderReader.proseKeys

    package func page(_ name: PageName) -> PageSource? {
        switch name {
        case .site:
            return PageSource(file: settingsFile, keys: SettingKey.names + InheritedKey.names)
        case .album(let name):
            guard let album = album(name) else { return nil }
            guard let index = album.facts.page.file else {
                return PageSource(
                    file: SourceFile(newAt: album.prefix + "index.md"), keys: Self.albumKeys,
                    isUnlistedWithoutIndex: isUnlistedByWhatItHolds(album.facts.folder))
            }
            return PageSource(index, of: album.facts.page, keys: Self.albumKeys)
        case .prose(let name, let album):
            guard let page = self.album(album)?.facts.pages.first(where: { $0.file?.name == name }) else { return nil }
            return page.file.map { PageSource($0, of: page, keys: Self.proseKeys) }
        }
    }

    /// The keys that would be errors once those pictures are hidden.
    package func covers(naming items: [ItemSource]) -> [(page: PageName, key: String)] {
        let files = Set(items.compactMap(\.file))
        func namesItem(_ cover: Reference?) -> Bool {
            guard let cover, case .file(let file) = gate.content.tree.lookUp(cover.text, from: cover.folder) else {
                return false
            }
            return files.contains(file)
        }
        var covers: [(page: PageName, key: String)] = []
        for facts in gate.content.all where facts.folder.isShown {
            let album = facts.folder.place.names
            let cover = facts.album.covers.first { $0.origin == .own }
            if namesItem(cover?.reference) { covers.append((.album(album), AlbumKey.cover.rawValue)) }
            if namesItem(facts.album.publicCover) { covers.append((.album(album), AlbumKey.publicCover.rawValue)) }
            for page in facts.pages where namesItem(page.cover) {
                covers.append((.prose(page.sourceName, in: album), AlbumKey.cover.rawValue))
            }
        }
        return covers
    }

    private var settingsFile: SourceFile {
        let names = (try? Disk.entries(of: siteFolder))?.map(\.name) ?? []
        guard let name = names.first(where: { Configuration.fileNames.contains($0.folded) }) else {
            return SourceFile(newAt: Configuration.fileNames[0])
        }
        return SourceFile(path: name, fingerprint: folder.configuration.source)
    }

    private func isUnlistedByWhatItHolds(_ folder: Listing) -> Bool {
        let album = site?.home.withDescendants.first { $0.info.location == folder.place.location }
        return album?.info.audience.circle == Audiences.ownCircle(of: folder)
    }
}

import Foundation

/// Looks for wishes beside and above the content. Other programs' files are at home there, so it judges only those
/// that are named like settings, or are made of gridsite's keys.
struct FilesAroundContent {
    private static let ownKeys = Set(SettingKey.names + InheritedKey.names + PageKey.names + AlbumKey.names)

    /// A real path.
    let siteFolder: String
    /// Of what it holds.
    let names: [String]
    let hasPassword: Bool

    private var settingsName: String? { names.first { Configuration.fileNames.contains($0.folded) } }

    /// For a site that has a `content/`.
    func refusalsBeside(except foreign: [ForeignSettings]) -> [Diagnostic] {
        let others = names.filter { name in
            let isOtherPrograms = name == "_config.yml" || foreign.contains { $0.file == name }
            return name != settingsName && !FileEntry(name: name).kind.isPictureOrRaw && !isOtherPrograms
        }
        return others.compactMap { name in
            guard Disk.type(at: siteFolder + "/" + name) == .file else { return nil }
            return refusal(of: UnreadFile(named: name, in: siteFolder, displayPrefix: ""))
        }
    }

    /// A folder with no settings of its own may be a part of a site, whose wishes would be passed over.
    func refusalAbove() -> Diagnostic? {
        guard settingsName == nil else { return nil }
        for (height, folder) in siteFolder.foldersAbove.enumerated() {
            let prefix = String(repeating: "../", count: height + 1)
            for name in Configuration.fileNames + ["index.md", "_index.md"]
            where Disk.type(at: folder + "/" + name) == .file {
                let file = UnreadFile(named: name, in: folder, displayPrefix: prefix)
                guard let (wish, line) = file.text.flatMap({ firstWish(inSettings: $0, of: file) }) else { continue }
                return .unmetWish(
                    at: SourceLocation(file: file.displayPath, line: line),
                    "this file is above the folder that you named, so it is not read, and would \(wish.failure)",
                    advice: "name the whole site: the folder that holds gridsite.yaml, content/ or all the albums",
                    escape: "give the folder that you named a gridsite.yaml of its own, which may be empty")
            }
        }
        return nil
    }

    /// A settings file in `static/` or `templates/` is never read, and the first would even be published.
    static func refusals(in tree: SourceTree) -> [Diagnostic] {
        let files = tree.listings.flatMap { $0.files { $0.stem.hasPrefix("gridsite") } }
        return files.compactMap { listed in
            let place = listed.folder.place
            let file = UnreadFile(named: listed.name, in: place.path, displayPrefix: place.displayPrefix)
            guard file.isNamedLikeSettings, let text = file.text else { return nil }
            guard let (wish, line) = file.wishes(in: text, besides: []).first else { return nil }
            return file.refusal(of: wish, atLine: line, escape: "give the file another name")
        }
    }

    private func refusal(of file: UnreadFile) -> Diagnostic? {
        if file.missingFile != nil, file.purpose == .settings, settingsName == nil {
            return .unmetWish(
                at: file.location, "the settings are still in the cloud, so what they hold back would be published",
                advice: "have your sync program keep this folder on this computer", escape: nil)
        }
        if file.isDocument, file.purpose == .settings, settingsName == nil {
            return .unmetWish(
                at: file.location, "gridsite does not read this kind of document, so it would hold nothing back",
                advice: "save it as plain text, named gridsite.yaml", escape: "give the file another name")
        }
        guard file.isTyped || file.isNamedLikeSettings, let text = file.text else { return nil }
        guard isMeantForUs(file, text: text) else { return nil }
        let unmet = file.wishes(in: text, besides: readTexts).first { $0.wish != .password || !hasPassword }
        return unmet.map { file.refusal(of: $0.wish, atLine: $0.line, escape: "move the file out of the site folder") }
    }

    private func isMeantForUs(_ file: UnreadFile, text: String) -> Bool {
        if file.isNamedLikeSettings { return true }
        let lines = text.parts(between: "\r\n").filter { $0.first?.isLetter == true }
        let ownCount = lines.count { line in KeyLine.all(in: line).first.map { Self.ownKeys.contains($0.key) } == true }
        return ownCount * 2 > lines.count
    }

    /// Of a Markdown file, only the front matter counts.
    private func firstWish(inSettings text: String, of file: UnreadFile) -> (wish: Wish, line: Int?)? {
        guard file.purpose == .index else { return file.wishes(in: text, besides: []).first }
        let parts = text.components(separatedBy: "---")
        guard parts.count > 2, parts[0].trimmed.isEmpty else { return nil }
        return file.wishes(in: parts[0] + parts[1], besides: []).first
    }

    /// A backup repeats the wishes of these.
    private var readTexts: [String] {
        [settingsName, "content/index.md"].compactMap { name in
            name.flatMap { UnreadFile(named: $0, in: siteFolder, displayPrefix: "").text }
        }
    }
}

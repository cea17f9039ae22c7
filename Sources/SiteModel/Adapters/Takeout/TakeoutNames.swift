/// Finds the picture that a JSON file of Google Takeout is about.
///
/// For `a.jpg` that file is `a.jpg.json`, `a.jpg.supplemental-metadata.json` or `a.json`. What comes
/// before `.json` is cut off at 46 characters. For `a(1).jpg`, the number comes last: `a.jpg(1).json`.
struct TakeoutNames {
    /// Those of an edited copy, in the account's language.
    static let editSuffixes = [
        "-edited", "-bearbeitet", "-modifié", "-editado", "-editada", "-ha editado", "-modificato", "-modificata",
        "-bewerkt", "-edytowane", "-redigeret", "-redigert", "-redigerad", "-muokattu", "-upraveno", "-upravené",
        "-szerkesztett", "-editat", "-düzenlendi", "-diedit", "-đã chỉnh sửa", "-επεξεργασμένο", "-изменено",
        "-измененный", "-змінено", "-編集済み", "-수정됨", "-已修改", "-已编辑", "-已編輯",
    ]
    static let longestStem = 46

    private let folder: Listing
    private let byLongStart: Lazy<[[UInt8]: [ListedFile]]>

    init(in folder: Listing) {
        self.folder = folder
        byLongStart = Lazy {
            Dictionary(grouping: folder.files(where: \.kind.isPictureOrRaw)) { Self.start(of: $0.name) }
        }
    }

    /// `title` is the name that the picture had in Google Photos.
    func subjects(of json: ListedFile, titled title: String?) -> [ListedFile] {
        let (base, counter) = Self.splitCounter(of: splitExtension(of: json.name).stem)
        let name = Self.withoutSupplement(base)
        let searches = [
            { files(named: name, counter: counter) },
            { folder.files(withStem: (name + counter).folded) },
            { files(startingWith: base, counter: counter, title: title ?? "") },
            { title.map { files(named: $0, counter: counter) } ?? [] },
        ]
        return searches.lazy.map { $0().filter(\.kind.isPictureOrRaw) }.first { !$0.isEmpty } ?? []
    }

    /// Whether a file is called `a.jpg.json` or `a.jpg.supplemental-metadata.json`, perhaps shortened or numbered.
    static func namesPictureInFull(_ name: String) -> Bool {
        let (stem, ending) = splitExtension(of: name.folded)
        guard ending == "json" else { return false }
        return FileEntry(name: withoutSupplement(splitCounter(of: stem).base)).kind.isPictureOrRaw
    }

    private static func withoutSupplement(_ base: String) -> String {
        let (inner, ending) = splitExtension(of: base)
        return "supplemental-metadata".hasPrefix(ending) ? inner : base
    }

    /// `a` and `(1)` from `a(1)`.
    static func splitCounter(of stem: String) -> (base: String, counter: String) {
        guard stem.hasSuffix(")"), let open = stem.lastIndex(of: "(") else { return (stem, "") }
        let digits = stem[open...].dropFirst().dropLast()
        guard !digits.isEmpty, digits.utf8.allSatisfy(\.isDigit) else { return (stem, "") }
        return (String(stem[..<open]), String(stem[open...]))
    }

    private func files(named name: String, counter: String) -> [ListedFile] {
        let (stem, ending) = splitExtension(of: name)
        return folder.files(named: stem + counter + "." + ending)
    }

    /// Pictures' names are cut off a little later, so several may start alike. The title tells them apart.
    private func files(startingWith base: String, counter: String, title: String) -> [ListedFile] {
        guard base.utf8.count >= Self.longestStem else { return [] }
        let alike = byLongStart.value[Self.start(of: base), default: []].filter { $0.name.hasPrefix(base) }
        let titled = alike.filter { title.folded.hasPrefix(Self.splitCounter(of: $0.stem).base) }
        let numbered = (titled.isEmpty ? alike : titled).filter { Self.splitCounter(of: $0.stem).counter == counter }
        return numbered.isEmpty && alike.count > 1 ? titled : numbered
    }

    private static func start(of name: String) -> [UInt8] { Array(name.composed.utf8.prefix(longestStem)) }
}

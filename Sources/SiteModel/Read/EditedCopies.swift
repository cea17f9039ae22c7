/// The pictures of a folder that, by their names, are an iPhone's or Google's edits of others.
///
/// A photographer's own `before.jpg` and `before-edited.jpg` are two pictures, so a common word counts
/// only where the folder shows who wrote it, or where `SamePicture` finds one camera and one moment in both.
struct EditedCopies: Sendable {
    /// What programs that export from Apple's Photos add.
    private static let appleSuffixes = ["_edited", "-adjusted"]

    private var originalsByEdit: [ListedFile: [ListedFile]] = [:]
    private var editsByOriginal: [ListedFile: [ListedFile]] = [:]
    private var doubtful = Set<ListedFile>()

    init(in folder: Listing, isTakeout: Bool) {
        for edit in folder.files(where: \.kind.isMedia) {
            let exported = Self.stemBeforeExport(edit.stem)
            let stem =
                Self.stemBeforeIPhone(edit.stem) ?? exported ?? (isTakeout ? Self.stemBeforeGoogle(edit.stem) : nil)
            guard let stem else { continue }
            let namesakes = folder.files(withStem: stem)
            let isDoubtful = stem == exported && !namesakes.contains { ["heic", "aae"].contains($0.fileExtension) }
            let originals = namesakes.filter { original in
                original.kind == edit.kind || (original.kind == .raw && edit.kind == .picture && !isDoubtful)
            }
            guard !originals.isEmpty else { continue }
            if isDoubtful { doubtful.insert(edit) }
            originalsByEdit[edit] = originals
            for original in originals { editsByOriginal[original, default: []].append(edit) }
        }
    }

    /// Whether nothing but a common word says that this is an edit.
    func isDoubtful(_ edit: ListedFile) -> Bool { !doubtful.isEmpty && doubtful.contains(edit) }

    func originals(of edit: ListedFile) -> [ListedFile] { originalsByEdit.isEmpty ? [] : originalsByEdit[edit] ?? [] }

    func edits(of original: ListedFile) -> [ListedFile] {
        editsByOriginal.isEmpty ? [] : editsByOriginal[original] ?? []
    }

    /// `IMG_E0001`, and `ABCDE0001` for a picture that came from elsewhere.
    private static func stemBeforeIPhone(_ stem: String) -> String? {
        let rest = stem.utf8.dropFirst(4)
        guard rest.first == UInt8(ascii: "e"), rest.dropFirst().prefix(while: \.isDigit).count == 4 else { return nil }
        return String(decoding: Array(stem.utf8.prefix(4)) + rest.dropFirst(), as: UTF8.self)
    }

    private static func stemBeforeExport(_ stem: String) -> String? {
        appleSuffixes.first(where: stem.hasSuffix).map { String(stem.dropLast($0.count)) }
    }

    /// `a-edited(1)` is the edit of `a(1)`. In a long name the word is cut off.
    private static func stemBeforeGoogle(_ stem: String) -> String? {
        let (base, counter) = TakeoutNames.splitCounter(of: stem)
        guard let dash = base.lastIndex(of: "-") else { return nil }
        let tail = base[dash...]
        let mayBeCut = base.count >= TakeoutNames.longestStem
        let isEdit = TakeoutNames.editSuffixes.contains { $0 == tail || (mayBeCut && $0.hasPrefix(tail)) }
        return isEdit ? base[..<dash] + counter : nil
    }
}

/// Tells a sidecar that has lost its picture from a prose page. Published as a page, it would show
/// text that was meant for a picture, or fail to hide one.
struct Orphans {
    private static let cameraPrefixes: Set = [
        "img", "imgp", "imge", "dsc", "dscn", "dscf", "dsf", "p", "pxl", "pict", "dji", "gopr", "gx", "gh", "mvi",
        "vid", "mg", "sam", "cimg",
    ]
    /// Keys that no page has a use for. `rating` is not among them, since a review may have one.
    private static let itemOnlyKeys: Set = [
        "alt", "caption", "section", "credit", "focus", "downloads", "row", "span", "selected",
    ]

    private let folder: Listing
    private let pictureShapes: Lazy<Set<[UInt8]>>

    init(in folder: Listing) {
        self.folder = folder
        pictureShapes = Lazy { Set(folder.files(where: \.kind.isMedia).map { Self.shape(of: $0.stem) }) }
    }

    /// Nil for a prose page.
    func diagnostic(for file: ListedFile, matter: FrontMatter) -> Diagnostic? {
        if let picture = pictureMeantToBeHidden(by: file, matter: matter) {
            return .unmetWish(
                at: file.location, "no picture has this file's name, so it would not hide \(quoted(picture.name))",
                advice: "name it \(picture.name).md", escape: "give it a name that is less like the picture's")
        }
        let hasItemKeys = matter.fields.all.contains { Self.itemOnlyKeys.contains($0.name) }
        guard isNamedLikeSidecar(file) || hasItemKeys else { return nil }
        let (name, code) = splitExtension(of: file.stem)
        if name == Self.stem(withoutAnyCode: file), folder.hasMedia(named: name) {
            return Diagnostic(
                .warning, at: file.location, "\(quoted(code)) is no language of this site, so this sidecar is skipped",
                remedy: folder.languages.remedyForUnlisted)
        }
        return Diagnostic(
            .warning, at: file.location,
            "this looks like a sidecar, but no picture beside it has its name, so it is skipped",
            remedy: "name it after its picture; to make it a page, give it another name and no keys of an item")
    }

    private func isNamedLikeSidecar(_ file: ListedFile) -> Bool {
        // a.jpg.md
        let stem = Self.stem(withoutAnyCode: file)
        if stem != file.stem, folder.hasMedia(named: stem) { return true }
        let (inner, suffix) = splitExtension(of: stem)
        let innerKind = FileKind(stem: inner, extension: suffix)
        if innerKind.isMedia || innerKind == .raw { return true }

        if folder.files(withStem: stem).contains(where: { $0.kind == .raw || $0.kind == .xmp }) { return true }

        // IMG_0001.md, or numbered like the pictures beside it
        let letters = String(decoding: stem.utf8.prefix { !$0.isDigit }.filter(\.isLetter), as: UTF8.self)
        let digitCount = stem.utf8.count(where: \.isDigit)
        let leastDigits = letters.count > 2 ? 1 : 4
        if Self.cameraPrefixes.contains(letters), digitCount >= leastDigits { return true }
        return digitCount > 0 && pictureShapes.value.contains(Self.shape(of: stem))
    }

    /// A file that hides, and is named one slip or one ending from a picture, was meant to hide that picture.
    /// Another number is no slip.
    private func pictureMeantToBeHidden(by file: ListedFile, matter: FrontMatter) -> ListedFile? {
        guard matter.fields.all.contains(where: { ItemKey.names.contains($0.name) && $0.saysYes }) else { return nil }
        let inner = FileEntry(name: Self.stem(withoutAnyCode: file))
        let stem = Array((inner.kind.isMedia ? inner.stem : inner.name).utf8)
        return folder.files(where: \.kind.isMedia).first { picture in
            let other = Array(picture.stem.utf8)
            guard stem.count > 4, abs(other.count - stem.count) <= 1 else { return other == stem }
            return other.filter(\.isDigit) == stem.filter(\.isDigit) && editDistance(other, stem) <= 1
        }
    }

    /// `a.jpg` for `a.jpg.fr.md`, whether or not the site has French. In a site with several languages, also `a` for
    /// `a.fr.md` beside that picture.
    private static func stem(withoutAnyCode file: ListedFile) -> String {
        let (rest, code) = splitExtension(of: file.stem)
        if Languages.isCode(code), FileEntry(name: rest).kind.isPictureOrRaw { return rest }
        let isOfPicture =
            file.folder.languages.areSeveral && Languages.isKnown(code) && file.folder.hasMedia(named: rest)
        return isOfPicture ? rest : file.subjectStem
    }

    /// The stem with a 0 for each digit.
    private static func shape(of stem: String) -> [UInt8] {
        stem.utf8.map { $0.isDigit ? UInt8(ascii: "0") : $0 }
    }
}

extension Listing {
    /// With or without its ending.
    fileprivate func hasMedia(named name: String) -> Bool {
        (files(named: name) + files(withStem: name)).contains(where: \.kind.isMedia)
    }
}

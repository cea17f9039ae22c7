/// Gives each picture of a folder its sidecars.
struct SidecarReader {
    private static let cameraPrefixes: Set = [
        "img", "imgp", "imge", "dsc", "dscn", "dscf", "dsf", "p", "pxl", "pict", "dji", "gopr", "gx", "gh", "mvi",
        "vid", "mg", "sam", "cimg",
    ]
    private static let itemOnlyKeys = Set(ItemKey.names).subtracting(PageKey.names + ["tags", "id", "link"])

    let folder: ContentFolder
    let includesDrafts: Bool
    let reporter: Reporter

    /// Returns the Markdown files that are prose pages.
    func attachSidecars() -> [(file: ContentFile, matter: FrontMatter)] {
        var pages: [(file: ContentFile, matter: FrontMatter)] = []
        var shapes: Set<[UInt8]>?
        for file in folder.files where file.kind == .xmp || (file.kind == .markdown && !file.isIndex) {
            // IMG_1.jpg.md is for one file, and so wins over IMG_1.md.
            let named = folder.files(named: splitExtension(of: file.name).stem).filter(\.kind.isMedia)
            let owners = named.isEmpty ? folder.files(withStem: file.stem).filter(\.kind.isMedia) : named
            file.isUsed = !owners.isEmpty
            if file.kind == .xmp {
                for owner in owners where file.hiding == nil && (owner.xmpSidecar == nil || !named.isEmpty) {
                    owner.xmpSidecar = file
                }
            } else if !owners.isEmpty {
                let written = describe(FrontMatter(of: file, reporter: reporter))
                // A sidecar that is itself hidden or ignored can still hide, but none of its text is published.
                let description = file.hiding == nil ? written : ItemDescription()
                for owner in owners {
                    owner.sidecar =
                        named.isEmpty
                        ? owner.sidecar?.falling(backOn: description) ?? description
                        : description.falling(backOn: owner.sidecar)
                    if let hiding = written.hiding { owner.hide(hiding) }
                }
            } else if file.hiding == nil {
                let matter = FrontMatter(of: file, reporter: reporter)
                shapes = shapes ?? Set(folder.files.filter(\.kind.isMedia).map { Self.shape(of: $0.stem) })
                if looksLikeSidecar(file, matter, shapes: shapes ?? []) {
                    reportOrphan(file)
                } else if let picture = pictureMeantToBeHidden(by: file, matter) {
                    reportOrphan(file, of: picture)
                    file.mark(.hidden(by: file.location))
                } else {
                    pages.append((file, matter))
                }
            }
        }
        return pages
    }

    private func describe(_ matter: FrontMatter) -> ItemDescription {
        var matter = matter
        let author = matter.isSigal ? matter.remove("author")?.text : nil
        matter.fields.check(known: ItemKey.names)
        let description = ItemDescription(matter.fields, in: folder, includesDrafts: includesDrafts)
        if matter.body != nil, description.caption?.text.isEmpty == false {
            matter.fields[ItemKey.caption]?.warn(
                "the text below the front matter is the caption, so this one is not used", remedy: "keep one of them")
        }
        description.caption = matter.body ?? description.caption
        description.credit = description.credit ?? author
        return description
    }

    /// By its name (`a.jpg.md`, `IMG_0001.md`, or numbered like the pictures beside it) or by its keys.
    private func looksLikeSidecar(_ file: ContentFile, _ matter: FrontMatter, shapes: Set<[UInt8]>) -> Bool {
        let (inner, suffix) = splitExtension(of: file.stem)
        let innerKind = FileKind(stem: inner, extension: suffix)
        let letters = String(decoding: file.stem.utf8.prefix { !$0.isDigit }.filter(\.isLetter), as: UTF8.self)
        let digits = file.stem.utf8.count(where: \.isDigit)
        return innerKind.isMedia || innerKind == .raw
            || folder.files(withStem: file.stem).contains { $0.kind == .raw || $0.kind == .xmp }
            || (digits >= (letters.count > 2 ? 1 : 4) && Self.cameraPrefixes.contains(letters))
            || (digits > 0 && shapes.contains(Self.shape(of: file.stem)))
            || matter.fields.all.contains { Self.itemOnlyKeys.contains($0.name) }
    }

    /// A hidden "page" whose name is one slip from a picture's was meant to hide that picture.
    private func pictureMeantToBeHidden(by file: ContentFile, _ matter: FrontMatter) -> ContentFile? {
        guard matter.fields.all.contains(where: { ["hidden", "draft"].contains($0.name) && HidingKey.saysToHide($0) })
        else { return nil }
        let stem = Array(file.stem.utf8)
        return folder.files.first { other in
            other.kind.isMedia && stem.count > 4 && abs(other.stem.utf8.count - stem.count) <= 1
                && editDistance(Array(other.stem.utf8), stem) == 1
        }
    }

    private func reportOrphan(_ file: ContentFile, of picture: ContentFile? = nil) {
        reporter.warning(
            at: file.location, "this looks like a sidecar, but no picture beside it has its name, so it is skipped",
            remedy: picture.map { "did you mean to hide \(quoted($0.name))?" }
                ?? "name it after its picture or remove it; to make it a page, give it another name and no keys of an item"
        )
    }

    private static func shape(of stem: String) -> [UInt8] { stem.utf8.map { $0.isDigit ? 0x30 : $0 } }
}

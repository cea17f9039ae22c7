import MediaModel
import SiteModel

/// A site with its layouts solved: every page, and every file that the pages call for.
package struct SitePlan: Sendable {
    package let site: SiteOverview
    /// Albums from the home page down, each followed by its prose pages; then the tags.
    package let chapters: [ChapterPlan]
    let words: Words
    /// Of what every chapter is planned with.
    let basis: Fingerprint
    /// The same in each of the site's other languages. The files that this plan lists are for them all.
    private let translations: [SitePlan]
    private let pictureTable: Lazy<PictureTable>

    /// A chapter that `earlier` has planned is not planned again.
    package init(_ unsolved: SiteChapters, reusing earlier: SitePlan? = nil) {
        site = unsolved.site
        words = unsolved.words
        basis = unsolved.basis

        let reusable = earlier?.basis == basis ? earlier?.chapters : nil
        let known = Dictionary((reusable ?? []).map { ($0.chapter.fingerprint, $0) }) { first, _ in first }
        let chapters = unsolved.all().concurrentMap { chapter in
            known[chapter.fingerprint] ?? ChapterPlan(chapter, words: unsolved.words, layouts: unsolved.layouts)
        }
        self.chapters = chapters
        let translations = unsolved.translations.map { translation in
            SitePlan(translation, reusing: earlier?.translations.first { $0.basis == translation.basis })
        }
        self.translations = translations
        pictureTable = Lazy { PictureTable(of: chapters + translations.flatMap(\.chapters)) }
    }

    /// The site's own language comes first.
    package var inEveryLanguage: [SitePlan] { [self] + translations }

    /// Where its pages are, with a final slash unless it is empty.
    package var folder: String { site.settings.language.folder }

    /// A translated text may show or link to a file that its original does not.
    private var chaptersOfEveryLanguage: [ChapterPlan] { inEveryLanguage.flatMap(\.chapters) }

    /// A chapter's pages are together.
    package var pages: [PagePlan] { chapters.flatMap(\.pages) }

    /// The chapters that a page for the whole site may name.
    package var listedChapters: [ChapterPlan] { chapters.filter { !$0.chapter.audience.isUnlisted } }

    /// Each distinct picture or video that is published without a lock, in the order of the pages.
    package var pictures: [PlannedPicture] { pictureTable.value.pictures }

    /// For the locked pictures too.
    package var renderJobs: [RenderJob] { pictureTable.value.jobs }

    package func picture(withContent hash: String) -> PlannedPicture? { pictureTable.value[hash] }

    /// The only picture that could have a rendition at this path from the output folder.
    package func picture(withRenditionAt path: String) -> PlannedPicture? {
        guard path.hasPrefix(Rendition.publishedFolder) else { return nil }
        let name = path.dropFirst(Rendition.publishedFolder.count)
        return picture(withContent: name.prefix { $0 != "-" }.filter { $0 != "/" })
    }

    /// The files that are published untouched and without a lock, each once, with the widest audience that is offered it.
    package var attachments: [(file: Attachment, audience: Audience)] {
        var all: [(file: Attachment, audience: Audience)] = []
        var positions: [String: Int] = [:]
        for (files, audience) in chaptersOfEveryLanguage.flatMap(\.filesWithoutLock) {
            for file in files.attachments {
                if let position = positions[file.publishedPath] {
                    all[position].audience.widen(to: audience)
                } else {
                    positions[file.publishedPath] = all.count
                    all.append((file, audience))
                }
            }
        }
        return all
    }

    /// The same behind any lock. A file may be there more than once.
    package var lockedAttachments: [Attachment] {
        chaptersOfEveryLanguage.filter { $0.chapter.audience.lock != nil }.flatMap(\.files.attachments)
    }

    /// What the pages behind a lock refer to. A file may be there more than once.
    package func files(behind lock: Lock) -> [PlannedFile] {
        chaptersOfEveryLanguage.filter { $0.chapter.audience.lock == lock }.flatMap(\.files.all)
    }

    /// The page at an address such as `/iceland/` or `iceland/page/2`.
    package func page(at path: String) -> PagePlan? {
        let slugs = path.split(separator: "/").map(String.init)
        let address = Address(slugs.last == "index.html" ? slugs.dropLast() : slugs)
        return pages.first { $0.address == address }
    }
}

extension Rendition {
    package static let publishedFolder = "assets/media/"

    package var publishedPath: String { name(after: Self.publishedFolder) }

    /// Where a piece of this pyramid is published.
    func path(of piece: Pyramid.Piece) -> String { "\(publishedPath)/\(piece.path)" }
}

extension Attachment {
    package static let publishedFolder = "assets/files/"

    /// The file keeps its name as far as hosts allow. Links say what to save it as.
    package var publishedPath: String { "\(Self.publishedFolder)\(facts.contentHash)/\(safeFileName(fileName))" }

    var isRenamed: Bool { safeFileName(fileName) != fileName }
}

import MediaModel
import SiteModel

/// A chapter with its grids solved: its pages, and every file that they call for.
package final class ChapterPlan: Sendable {
    /// Room for all of a very long album would be a desert to scroll through.
    private static let pagesAhead = 8

    package let chapter: Chapter
    /// Never empty.
    package let pages: [PagePlan]
    let files: NeededFiles

    init(_ chapter: Chapter, words: Words, layouts: LayoutCache) {
        self.chapter = chapter
        let grids = GridPlanner(chapter: chapter, words: words, layouts: layouts).gridsByPage()
        let sharePicture = chapter.sharedCover?.picture.sharePicture
        pages = grids.indices.map { index in
            let later = grids[(index + 1)...].prefix(Self.pagesAhead).flatMap { $0 }
            return PagePlan(
                chapter: chapter, number: index + 1, count: grids.count, grids: grids[index], laterGrids: later,
                sharePicture: sharePicture)
        }

        var files = NeededFiles()
        for tile in grids.joined().lazy.flatMap(\.tiles) {
            if let picture = tile.picture { files.add(picture.stills.map(\.rendition), of: picture.source) }
            guard let item = tile.item else { continue }
            if let source = item.source, let large = tile.large { files.add(large.renditions, of: source) }
            for (_, value) in item.fields.entries { files.add(value) }
        }
        if let body = chapter.info?.body { files.add(FieldValue.prose(body)) }
        if let cover = chapter.sharedCover, let sharePicture {
            files.add([sharePicture.rendition], of: cover.picture.source)
        }
        self.files = files
    }

    /// Only a chapter of several pages has one. `page` is reserved, so no album is called that.
    var catalogPath: String? { pages.count > 1 ? chapter.address.folder + "page/items.js" : nil }
}

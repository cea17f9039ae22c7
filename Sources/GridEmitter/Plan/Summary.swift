import MediaModel
import SiteModel

/// What an album or a tag holds, on all its pages.
package struct Summary: Sendable {
    /// Its own items.
    package var itemCount = 0
    /// With those of the listed albums below it.
    package var totalItemCount = 0
    /// The listed albums directly below it.
    package var albumCount = 0
    /// Of the items counted in `totalItemCount`.
    package var dates: ClosedRange<CalendarDate>?

    private var photoCount = 0
    private var videoCount = 0

    init(items: some Sequence<Item> = [], albums: [Summary] = []) {
        for item in items {
            itemCount += 1
            switch item.source?.facts.kind {
            case .still, .animation: photoCount += 1
            case .video: videoCount += 1
            case .vector, nil: break
            }
            if let date = item.date { include(date...date) }
        }
        albumCount = albums.count
        totalItemCount = albums.reduce(itemCount) { $0 + $1.totalItemCount }
        photoCount = albums.reduce(photoCount) { $0 + $1.photoCount }
        videoCount = albums.reduce(videoCount) { $0 + $1.videoCount }
        for range in albums.compactMap(\.dates) { include(range) }
    }

    /// "46 photos, 2 videos", or "48 items" when some are neither.
    package func countText(_ words: Words) -> String {
        guard totalItemCount > 0, photoCount + videoCount == totalItemCount else {
            return words.count("item_count", totalItemCount)
        }
        return [("photo_count", photoCount), ("video_count", videoCount)].filter { $0.1 > 0 }
            .map { words.count($0, $1) }.joined(separator: words.text("label_separator"))
    }

    private mutating func include(_ range: ClosedRange<CalendarDate>) {
        let known = dates ?? range
        dates = min(known.lowerBound, range.lowerBound)...max(known.upperBound, range.upperBound)
    }
}

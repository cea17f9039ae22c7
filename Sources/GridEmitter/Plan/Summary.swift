import MediaModel
import SiteModel

/// What an album or a tag holds, on all its pages.
package struct Summary: Sendable, Fingerprinted {
    private struct Counts {
        var photos = 0
        var videos = 0
        /// Drawings, objects and tiles of text.
        var others = 0

        mutating func count(_ kind: MediaFacts.Kind?, times: Int = 1) {
            switch kind {
            case .still, .animation: photos += times
            case .video: videos += times
            case .vector, .sound, nil: others += times
            }
        }

        static func += (sum: inout Counts, more: Counts) {
            sum.photos += more.photos
            sum.videos += more.videos
            sum.others += more.others
        }
    }

    private enum AnyPicture: Hashable {
        case shared(SharedPicture)
        case single(path: String)
    }

    /// Its own items.
    package private(set) var itemCount = 0
    /// The listed albums directly below it.
    package private(set) var albumCount = 0
    /// Whether it or a listed album below it offers an item for download.
    private(set) var hasDownloads = false
    /// Of the items counted in `totalItemCount`.
    package private(set) var dates: ClosedRange<CalendarDate>?

    private var total = Counts()
    private var unshared = Counts()
    /// A picture that is in several albums counts as often as the one with most copies of it shows it.
    private var shared: [SharedPicture: (kind: MediaFacts.Kind?, count: Int)] = [:]

    /// What queries have found outside it. An album above counts these only if they lie outside that too.
    private var gathered: [AnyPicture: Item] = [:]

    /// With the address of an album, the items that belong elsewhere are those that its query has found.
    init(items: [Item] = [], albums: [Summary] = [], at address: Address? = nil) {
        itemCount = items.count
        albumCount = albums.count
        hasDownloads = items.contains(where: \.hasDownload) || albums.contains(where: \.hasDownloads)
        var years = (first: Int.max, last: Int.min)
        for item in items {
            let kind = item.countedKind
            if let address, item.place.album != address {
                gathered[item.sharedPicture.map { .shared($0) } ?? .single(path: item.path)] = item
            } else if let picture = item.sharedPicture {
                shared[picture, default: (kind, 0)].count += 1
            } else {
                unshared.count(kind)
            }
            // Most dates lie well within those so far.
            guard let date = item.date, date.year <= years.first || date.lastYear >= years.last else { continue }
            years = (min(years.first, date.year), max(years.last, date.lastYear))
            include(date...max(date, date.end))
        }
        for album in albums {
            unshared += album.unshared
            shared.merge(album.shared) { $0.count >= $1.count ? $0 : $1 }
            gathered.merge(album.gathered) { known, _ in known }
            if let range = album.dates { include(range) }
        }
        if let address { gathered = gathered.filter { !$0.value.place.album.isWithin(address) } }
        total = unshared
        for item in gathered.values where item.sharedPicture.flatMap({ shared[$0] }) == nil {
            total.count(item.countedKind)
        }
        for (kind, count) in shared.values { total.count(kind, times: count) }
    }

    /// With those of the listed albums below it.
    package var totalItemCount: Int { total.photos + total.videos + total.others }

    /// "46 photos, 2 videos", or "48 items" when some are neither.
    package func countText(_ words: Words) -> String {
        // What locked albums hold is not counted.
        if totalItemCount == 0, albumCount > 0 { return words.count("album_count", albumCount) }
        guard totalItemCount > 0, total.others == 0 else { return words.count("item_count", totalItemCount) }
        var parts: [String] = []
        if total.photos > 0 { parts.append(words.count("photo_count", total.photos)) }
        if total.videos > 0 { parts.append(words.count("video_count", total.videos)) }
        return parts.joined(separator: words.text("label_separator"))
    }

    package func add(to fingerprint: inout Fingerprint) {
        fingerprint.add(Fingerprint(itemCount, albumCount, total.photos, total.videos, total.others))
        fingerprint.add(Fingerprint(dates?.lowerBound, dates?.upperBound, hasDownloads))
    }

    private mutating func include(_ range: ClosedRange<CalendarDate>) {
        let known = dates ?? range
        dates = min(known.lowerBound, range.lowerBound)...max(known.upperBound, range.upperBound)
    }
}

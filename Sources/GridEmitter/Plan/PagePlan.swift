import MediaModel
import SiteModel

/// One HTML page.
package struct PagePlan: Sendable {
    package enum Subject: Sendable {
        case album(Album)
        case prose(PageInfo)
        case tag(Tag)
    }

    package var subject: Subject
    /// The albums above it, from the home page down.
    package var ancestors: [PageInfo]
    /// The next listed album of the same parent.
    package var nextAlbum: PageInfo?
    package var summary = Summary()
    /// From 1.
    package var number = 1
    package var count = 1
    /// The sub-albums come first, on the first page.
    package var grids: [GridPlan] = []
    /// The grids of the next few pages, whose room is reserved while they load.
    package var laterGrids: [GridPlan] = []
    /// For Open Graph; only with `base_url`.
    package var sharePicture: Still?

    /// Nil for a tag.
    package var info: PageInfo? {
        switch subject {
        case .album(let album): album.info
        case .prose(let info): info
        case .tag: nil
        }
    }

    package var title: String {
        if case .tag(let tag) = subject { tag.name } else { info?.title ?? "" }
    }

    package var isUnlisted: Bool { info?.isUnlisted ?? false }
    package var address: Address { address(ofPage: number) }
    /// From the output folder.
    package var path: String { address.folder + "index.html" }

    package func address(ofPage number: Int) -> Address {
        let first = if case .tag(let tag) = subject { tag.address } else { info?.address ?? Address() }
        return number == 1 ? first : first.appending("page", String(number))
    }
}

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

    init(items: some Sequence<Item> = [], albums: [Summary] = []) {
        for item in items {
            itemCount += 1
            if let date = item.date { include(date...date) }
        }
        albumCount = albums.count
        totalItemCount = albums.reduce(itemCount) { $0 + $1.totalItemCount }
        for range in albums.compactMap(\.dates) { include(range) }
    }

    private mutating func include(_ range: ClosedRange<CalendarDate>) {
        let known = dates ?? range
        dates = min(known.lowerBound, range.lowerBound)...max(known.upperBound, range.upperBound)
    }
}

extension Tag {
    package var address: Address { Address(["tags", slug]) }
}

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

extension Tag {
    package var address: Address { Address(["tags", slug]) }
}

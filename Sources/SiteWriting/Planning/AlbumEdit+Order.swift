import SiteModel

/// The order of an album. Only what is shown already gets listed for it.
extension AlbumEdit {
    /// One entry of the manifest as it will be.
    private enum Slot: Equatable {
        case item(Int)
        /// An empty element of the list, by its row.
        case empty(Int)
    }

    private static let byHand = "manifest"

    mutating func move(
        _ names: [ItemName], before name: ItemName?, changesSection: Bool, switchesSort: Bool
    ) throws(Refusal) {
        if let obstacle = workbookRefusal { throw obstacle }
        let moved = try find(names)
        let target = try find([name].compactMap { $0 }).first
        let current = currentOrder
        guard Set(current.compactMap(Self.item)).isSuperset(of: moved + [target].compactMap { $0 }) else {
            throw Refusal(.invalid, at: nil, "a picture that is not shown has no place", remedy: "show it first")
        }
        let isMoved = Set(moved)
        func stays(_ slot: Slot) -> Bool { Self.item(in: slot).map(isMoved.contains) != true }
        let cut = current.firstIndex { Self.item(in: $0) == target && target != nil } ?? current.count
        let wanted = current[..<cut].filter(stays) + moved.map(Slot.item) + current[cut...].filter(stays)

        if album.sort != Self.byHand {
            guard switchesSort else { throw sortsOtherwise }
            try switchSort()
        } else if wanted == current, !changesSection {
            return
        }
        try arrange(as: withViewsBehindObjects(withoutNeedlessEnd(wanted, moved: isMoved)))
    }

    /// The manifest and then the unlisted files, with all that is shown in the order in which it is shown. Sections
    /// and `sort` can make that another order than the manifest's.
    private var currentOrder: [Slot] {
        let all = items.all
        let listed = manifest.rows.enumerated().map { place, row in row.item.map(Slot.item) ?? .empty(place) }
        let shown = all.indices.filter { all[$0].rank != nil }
        var inOrder = shown.sorted { all[$0].rank ?? 0 < all[$1].rank ?? 0 }[...]
        return (listed + shown.filter { all[$0].entry == nil }.map(Slot.item)).map { slot in
            guard let item = Self.item(in: slot), all[item].rank != nil else { return slot }
            return .item(inOrder.removeFirst())
        }
    }

    /// The unlisted files at the end need no entries for as long as they are in the order of their names.
    private func withoutNeedlessEnd(_ order: [Slot], moved: Set<Int>) -> [Slot] {
        var order = order
        var next = Int.max
        while let item = order.last.flatMap(Self.item), items.all[item].entry == nil, !moved.contains(item), item < next
        {
            next = item
            order.removeLast()
        }
        return order
    }

    /// The entries of an object's views go wherever its own goes.
    private func withViewsBehindObjects(_ order: [Slot]) -> [Slot] {
        let views = album.entriesOfViews
        let isView = Set(views.values.joined())
        return order.flatMap { slot -> [Slot] in
            guard let item = Self.item(in: slot) else { return [slot] }
            return isView.contains(item) ? [] : [slot] + (views[item] ?? []).map(Slot.item)
        }
    }

    private mutating func arrange(as order: [Slot]) throws(Refusal) {
        for item in order.compactMap(Self.item) { try list(item) }
        manifest.arrange(
            as: order.compactMap { [manifest] slot in
                switch slot {
                case .item(let item): manifest.place(of: item)
                case .empty(let place): place
                }
            })
    }

    /// `sort` is inherited, so the albums inside are first told to go on as before.
    private mutating func switchSort() throws(Refusal) {
        for below in album.albumsInheritingSort where below.sort != Self.byHand {
            try draft.apply([Setting(["sort"], to: .text(below.sort))], to: .album(below.name))
        }
        laterSettings.append(Setting(["sort"], to: .text(Self.byHand)))
    }

    private var sortsOtherwise: Refusal {
        Refusal(
            .sortsOtherwise(album.sort), at: nil,
            "this album has sort: \(album.sort), so an order by hand would not show",
            remedy: "switch it to your own order")
    }

    private static func item(in slot: Slot) -> Int? { if case .item(let item) = slot { item } else { nil } }
}

extension AlbumOutline {
    /// Gives an address to this album and to everything below it, and returns them all.
    func assignAddresses(_ address: Address, reporter: Reporter) -> [Address] {
        page.address = address
        folder.address = address
        page.file?.address = address

        let children = albums.map(\.page) + pages
        // In a clash, a written slug keeps its address, then a name that already is its slug.
        let order = Array(children.indices).sorted { index in
            children[index].slug != nil ? 0 : slug(of: children[index].name) == children[index].name ? 1 : 2
        }
        var pool = SlugPool(reserved: SlugPool.reservedInAddresses)
        var addresses = children.map { _ in address }
        for index in order {
            let child = children[index]
            let name = child.slug?.text ?? child.name
            let (slug, clash) = pool.claim(name, source: child.sourceName)
            addresses[index] = address.appending(slug)
            guard let clash else { continue }
            reporter.warning(
                at: child.slug?.location ?? child.location,
                "the address of \(quoted(name)) is \(clash == .reserved ? "reserved" : "taken"), so this is at \(addresses[index].path)",
                remedy: "rename it, or give it a slug of its own")
        }
        for (index, address) in addresses.dropFirst(albums.count).enumerated() {
            pages[index].address = address
            pages[index].file?.address = address
        }
        return [address] + pages.map(\.address)
            + zip(albums, addresses).flatMap { $0.assignAddresses($1, reporter: reporter) }
    }
}

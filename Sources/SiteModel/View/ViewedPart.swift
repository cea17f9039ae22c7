/// One view of an object, as the editor lists it.
package struct ViewedPart: Encodable, Sendable {
    let label: String
    package let picture: ViewedPicture?
    /// Nil unless it has an entry to itself, which the editor can move.
    let source: ViewedName?
}

extension ItemNamer {
    /// Nil unless the item has several views. `name` is the item's own.
    mutating func parts(of object: Item, named name: ViewedName, in album: Listing) -> [ViewedPart]? {
        guard object.views.count > 1 else { return nil }
        var previous: ListedFile?
        return object.views.enumerated().compactMap { index, view in
            let file = view.item.file?.file
            // A document is listed once, and not for each page.
            defer { previous = file }
            if view.asset.kind == .page, file == previous { return nil }
            var source: ViewedName?
            if index == 0, file != nil, file == object.file?.file {
                source = name
            } else if case let own = self.name(of: view.item, in: album), own.entry?.parent != nil {
                source = own.name
            }
            return ViewedPart(
                label: view.item.title ?? file?.name ?? view.item.id,
                picture: view.face.map { ViewedPicture(source: $0.source) }, source: source)
        }
    }
}

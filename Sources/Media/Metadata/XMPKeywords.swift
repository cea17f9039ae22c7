/// Every keyword of an XMP packet, with `|` between the levels of a hierarchy. Each photo manager
/// has a property of its own for them, and some fill no other.
enum XMPKeywords {
    private static let acdsee = "http://ns.acdsee.com/iptc/1.0/"
    private static let workingGroup = "http://www.metadataworkinggroup.com/schemas/keywords/"

    /// Properties that are lists of paths, and what stands between a path's levels.
    private static let levelSeparators: [String: Character] = [
        "http://ns.adobe.com/lightroom/1.0/hierarchicalSubject": "|",
        "http://ns.iview-multimedia.com/mediapro/1.0/CatalogSets": "|",
        "http://ns.microsoft.com/expressionmedia/1.0/CatalogSets": "|",
        acdsee + "keywords": "|",
        "http://www.digikam.org/ns/1.0/TagsList": "/",
        // Microsoft's namespace is written both with and without its last slash.
        "http://ns.microsoft.com/photo/1.0/LastKeywordXMP": "/",
        "http://ns.microsoft.com/photo/1.0LastKeywordXMP": "/",
        "http://ns.microsoft.com/photo/1.0/LastKeywordIPTC": "/",
        "http://ns.microsoft.com/photo/1.0LastKeywordIPTC": "/",
    ]

    /// Of a property whose value is a text or a list of texts. `key` is its namespace and name.
    static func paths(in values: [String], of key: String) -> [String] {
        if key == acdsee + "categories" { return values.flatMap(categoryPaths) }
        guard let separator = levelSeparators[key] else { return [] }
        return values.map { $0.split(separator: separator).joined(separator: "|") }
    }

    /// Of the Metadata Working Group's tree, if that is what the property is.
    static func paths(inTree property: XMLTree.Element) -> [String] {
        guard property.namespace == workingGroup else { return [] }
        return treePaths(in: property, below: [])
    }

    /// A node has its `Keyword` as an attribute or as an element, and its `Children` further in.
    private static func treePaths(in element: XMLTree.Element, below parents: [String]) -> [String] {
        let attribute = element.attributes.first { $0.name == "Keyword" }
        let child = element.children.first { $0.name == "Keyword" }
        guard let keyword = attribute?.value ?? child?.text else {
            return element.children.flatMap { treePaths(in: $0, below: parents) }
        }
        let levels = parents + [keyword]
        let deeper = element.children.flatMap { treePaths(in: $0, below: levels) }
        return deeper.isEmpty ? [levels.joined(separator: "|")] : deeper
    }

    /// ACDSee keeps a whole XML document of nested `Category` elements in one text.
    private static func categoryPaths(in document: String) -> [String] {
        guard let tree = try? XMLTree(Bytes(document.utf8)) else { return [] }
        return tree.root.children.flatMap { categoryPaths(in: $0, below: []) }
    }

    private static func categoryPaths(in category: XMLTree.Element, below parents: [String]) -> [String] {
        let levels = parents + [category.text]
        guard !category.children.isEmpty else { return [levels.joined(separator: "|")] }
        return category.children.flatMap { categoryPaths(in: $0, below: levels) }
    }
}

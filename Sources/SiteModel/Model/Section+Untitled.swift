import GridLayout

extension Section {
    /// Items that are in no section, such as those of a tag.
    package init(untitled items: [Item], layout: ResponsiveLayout) {
        self.init(id: "items", layout: layout, items: items)
    }
}

/// A parsed file, as its fields need to know it.
final class TextFile {
    let name: String
    let root: Node
    let reporter: Reporter
    /// CSV or TSV, which has more words for true and false.
    let isTable: Bool
    /// sigal takes any text for a date.
    let isSigalHeader: Bool

    /// What the file's unambiguous dates say about the order of day and month.
    private(set) lazy var dateOrders: Set<WrittenDate.Order> = Self.dateOrders(in: root)

    init(name: String, root: Node, reporter: Reporter, isTable: Bool = false, isSigalHeader: Bool = false) {
        self.name = name
        self.root = root
        self.reporter = reporter
        self.isTable = isTable
        self.isSigalHeader = isSigalHeader
    }

    /// The whole file as a value, under the name that diagnostics give it.
    func field(named name: String) -> Field { Field(name: name, node: root, line: root.line, file: self) }

    private static func dateOrders(in node: Node) -> Set<WrittenDate.Order> {
        var orders = Set<WrittenDate.Order>()
        for child in node.list ?? [] { orders.formUnion(dateOrders(in: child)) }
        for entry in node.entries ?? [] {
            if let text = entry.value.text, entry.key.folded.hasSuffix("date"),
                let order = WrittenDate(text)?.provenOrder
            {
                orders.insert(order)
            }
            orders.formUnion(dateOrders(in: entry.value))
        }
        return orders
    }
}

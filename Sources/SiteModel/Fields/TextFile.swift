/// A parsed file, as its fields need to know it.
final class TextFile: Sendable {
    let name: String
    let root: Node
    let reporter: Reporter
    /// CSV or TSV, which has more words for true and false.
    let isTable: Bool
    /// `Key: value` lines with no fence, in which any key and any date may stand.
    let isBareHeader: Bool
    let offsets: ByteOffsets
    /// Those in which a text may be written.
    let languages: Languages
    private let orders: Lazy<Set<WrittenDate.Order>>
    private let columnsWithSemicolons: Lazy<Set<String>>

    init(
        name: String, root: Node, offsets: ByteOffsets = ByteOffsets(), languages: Languages = Languages(),
        reporter: Reporter, isTable: Bool = false, isBareHeader: Bool = false
    ) {
        self.name = name
        self.root = root
        self.offsets = offsets
        self.languages = languages
        self.reporter = reporter
        self.isTable = isTable
        self.isBareHeader = isBareHeader
        orders = Lazy { Self.dateOrders(in: root) }
        columnsWithSemicolons = Lazy {
            let cells = (root.list ?? []).lazy.flatMap { $0.entries ?? [] }
            return Set(cells.filter { $0.value.text?.hasStrongSeparator == true }.map(\.key))
        }
    }

    /// What the file's unambiguous dates say about the order of day and month.
    var dateOrders: Set<WrittenDate.Order> { orders.value }

    /// Whether this is a table in which some cell of that column parts its names with `;` or `|`.
    func hasStrongSeparator(inColumn key: String) -> Bool { isTable && columnsWithSemicolons.value.contains(key) }

    /// The whole file as a value, under the name that diagnostics give it.
    func field(named name: String) -> Field { Field(name: name, node: root, line: root.line, file: self) }

    /// The same file, for the reader of another folder.
    func reporting(to reporter: Reporter) -> TextFile {
        TextFile(
            name: name, root: root, offsets: offsets, languages: languages, reporter: reporter, isTable: isTable,
            isBareHeader: isBareHeader)
    }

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

/// The small parts of a workbook, which say where its sheets are and how their numbers are shown.
extension WorkbookArchive {
    struct Element {
        var name: String
        var attributes: [String: String]
    }

    struct Relation {
        var id: String
        /// The last word of its type, which is the same in the strict and the usual form of the standard.
        var kind: String
        var part: String
    }

    func elements(_ names: Set<String>, in part: String) throws(WorkbookProblem) -> [Element] {
        let finder = ElementFinder(names: names)
        try read(part, with: finder)
        return finder.found
    }

    /// The parts that a part refers to. The empty name stands for the archive itself.
    func relations(of part: String) throws(WorkbookProblem) -> [Relation] {
        let names = part.parts(between: "/")
        let folder = Array(names.dropLast())
        let list = (folder + ["_rels", (names.last ?? "") + ".rels"]).joined(separator: "/")
        return try elements(["Relationship"], in: list).compactMap { element in
            guard let id = element.attributes["Id"], let target = element.attributes["Target"],
                let kind = element.attributes["Type"]?.parts(between: "/").last,
                let path = LinkResolver.walk(target, from: target.hasPrefix("/") ? [] : folder)
            else { return nil }
            return Relation(id: id, kind: kind, part: path.joined(separator: "/"))
        }
    }

    /// By the number of a cell's style.
    func numberFormats(in styles: Relation) throws(WorkbookProblem) -> [NumberFormat] {
        let lists: Set = ["numFmts", "cellStyleXfs", "cellXfs", "dxfs"]
        var own: [String: NumberFormat] = [:]
        var formats: [NumberFormat] = []
        var list = ""
        for element in try elements(lists.union(["numFmt", "xf"]), in: styles.part) {
            let id = element.attributes["numFmtId", default: "0"]
            switch (list, element.name) {
            case ("numFmts", "numFmt"): own[id] = NumberFormat(code: element.attributes["formatCode", default: ""])
            case ("cellXfs", "xf"): formats.append(own[id] ?? NumberFormat(builtIn: Int(id) ?? 0))
            case (_, let name) where lists.contains(name): list = name
            default: break
            }
        }
        return formats
    }
}

private final class ElementFinder: XMLReader {
    /// Excel itself stops at about 65,000 styles.
    private static let mostElements = 200_000

    private let names: Set<String>
    private(set) var found: [WorkbookArchive.Element] = []

    init(names: Set<String>) {
        self.names = names
    }

    func open(_ name: String, _ attributes: [String: String]) throws(WorkbookProblem) {
        guard names.contains(name) else { return }
        guard found.count < Self.mostElements else { throw .damaged }
        found.append(WorkbookArchive.Element(name: name, attributes: attributes))
    }

    func close(_ name: String, text: String) {}
}

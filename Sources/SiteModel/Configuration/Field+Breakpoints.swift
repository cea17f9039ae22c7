extension Field {
    /// A map of names, or a list whose entries have a `name`.
    var breakpoints: [Breakpoint]? {
        guard node.text == nil else { return reject(expecting: "names and widths, such as compact: {from: 0}") }
        let entries: [(name: String?, field: Field)] =
            node.entries.map { Array(zip($0.map(\.key), unchecked)) } ?? elements.map { (nil, $0) }
        guard entries.count <= Limit.breakpoints else {
            return fail("this is past the limit of \(Limit.breakpoints) breakpoints", remedy: "use fewer")
        }
        let written = entries.compactMap { WrittenBreakpoint($0.field, name: $0.name) }.sorted(on: \.from)
        guard written.count == entries.count else { return nil }
        guard written.first?.from == 0 else {
            return fail("no breakpoint covers the narrowest screens", remedy: "give the first one from: 0")
        }
        var breakpoints: [Breakpoint] = []
        for (index, entry) in written.enumerated() {
            if let twin = breakpoints.first(where: {
                $0.from == entry.from || normalizedKey($0.name) == normalizedKey(entry.name)
            }) {
                return entry.field.fail(
                    "this breakpoint has the same name or width as \(quoted(twin.name))", remedy: "change or remove one"
                )
            }
            let end = written.dropFirst(index + 1).first?.from ?? .infinity
            let preview = entry.preview ?? max(entry.from, min(390, end - 1), 1)
            if preview < entry.from || preview >= end {
                entry.field.warn(
                    "the preview width of \(quoted(entry.name)) lies in another breakpoint",
                    remedy: "choose a width that it covers")
            }
            breakpoints.append(Breakpoint(name: entry.name, from: entry.from, preview: preview))
        }
        return breakpoints
    }
}

private struct WrittenBreakpoint {
    var field: Field
    var name: String
    var from: Double
    var preview: Double?

    init?(_ field: Field, name: String?) {
        let isShort = name != nil && field.node.text != nil
        let fields = isShort ? Fields([]) : field.fields(known: BreakpointKey.names)
        let name = name ?? fields[BreakpointKey.name]?.text ?? ""
        guard (1...40).contains(name.utf8.count),
            name.utf8.allSatisfy({ $0.isLetter || $0.isDigit || "-_".utf8.contains($0) })
        else {
            field.file.reporter.error(
                at: field.location, "a breakpoint cannot be named \(quoted(name))",
                remedy: "use the letters a to z, digits, - and _")
            return nil
        }
        guard let start = isShort ? field : fields[BreakpointKey.from] else {
            field.file.reporter.error(
                at: field.location, "the breakpoint \(quoted(name)) has no width",
                remedy: "add from: and the width at which it starts")
            return nil
        }
        guard let from = start.length(in: 0...16_384) else { return nil }
        (self.field, self.name, self.from) = (field, name, from)
        preview = fields[BreakpointKey.preview]?.length(in: 1...16_384)
    }
}

import SiteModel

/// A new value for one key of an album, a page or the site. Null removes the key, and any map that this leaves empty.
package struct Setting: Sendable {
    private static let longestPath = 32

    let path: [Step]
    let value: Value

    /// An index that is the count of its list adds to the list.
    package init(_ path: [Step], to value: Value) {
        self.path = path
        self.value = value
    }

    func applied(to root: Value) throws(Refusal) -> Value {
        guard path.count <= Self.longestPath else { throw .notFound("key") }
        return try applied(to: root, depth: 0)
    }

    private func applied(to old: Value, depth: Int) throws(Refusal) -> Value {
        guard depth < path.count else { return value }
        switch path[depth] {
        case .key(let key): return try applied(to: old, atKey: key, depth: depth)
        case .index(let index): return try applied(to: old, atIndex: index, depth: depth)
        }
    }

    private func applied(to old: Value, atKey key: String, depth: Int) throws(Refusal) -> Value {
        let short = ShortForm(at: path[..<depth])
        var map = old
        if old.entries == nil { map = short?.expanding(old) ?? [:] }
        let name = map.spelling(ofKey: key) ?? key
        let before = map[name] ?? .null
        let after = try applied(to: before, depth: depth + 1)
        guard after != before else { return old }

        map[name] = after.isNull ? .none : after
        if old.entries == nil, short?.isPreferred == true, map.keys == [short?.key], !after.hasMembers { return after }
        return map.hasMembers ? map : .null
    }

    private func applied(to old: Value, atIndex index: Int, depth: Int) throws(Refusal) -> Value {
        var list = old.elements
        guard (0...list.count).contains(index) else { throw .notFound("entry of a list") }
        if index == list.count { list.append(.null) }
        let after = try applied(to: list[index], depth: depth + 1)
        guard after != list[index] else { return old }
        list.replaceSubrange(index...index, with: after.isNull ? [] : [after])
        return .list(list)
    }
}

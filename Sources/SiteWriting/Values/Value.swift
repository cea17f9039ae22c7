import SiteModel

/// What a file says, or is to say, apart from how it is written.
package enum Value: Sendable {
    package struct Entry: Sendable {
        package var key: String
        package var value: Value

        package init(key: String, value: Value) {
            self.key = key
            self.value = value
        }
    }

    case null
    case text(String)
    case number(Double)
    case flag(Bool)
    case list([Value])
    case map([Entry])

    var isNull: Bool { if case .null = self { true } else { false } }
    var list: [Value]? { if case .list(let list) = self { list } else { nil } }
    var entries: [Entry]? { if case .map(let entries) = self { entries } else { nil } }
    var keys: [String] { entries?.map(\.key) ?? [] }

    /// Whether it is a list or a map with something in it.
    var hasMembers: Bool { list?.isEmpty == false || entries?.isEmpty == false }

    /// The letters of a text, a number or a flag.
    var spelling: String? {
        switch self {
        case .text(let text): text
        case .number(let number): Int(exactly: number).map(String.init) ?? String(number)
        case .flag(let flag): String(flag)
        case .null, .list, .map: nil
        }
    }

    init(_ node: Node) {
        switch node.value {
        case .null: self = .null
        case .text(let text):
            if let flag = Bool(text), !node.isQuoted { self = .flag(flag) } else { self = .text(text) }
        case .list(let list): self = .list(list.map(Value.init))
        case .map(let entries): self = .map(entries.map { Entry(key: $0.key, value: Value($0.value)) })
        }
    }

    /// Nil removes the key. A new one comes last.
    subscript(key: String) -> Value? {
        get { entries?.first { $0.key == key }?.value }
        set {
            var entries = entries ?? []
            switch (entries.firstIndex { $0.key == key }, newValue) {
            case (let index?, let value?): entries[index].value = value
            case (let index?, nil): entries.remove(at: index)
            case (nil, let value?): entries.append(Entry(key: key, value: value))
            case (nil, nil): return
            }
            self = .map(entries)
        }
    }

    /// One value counts as a list of one.
    var elements: [Value] { list ?? [self].filter { !$0.isNull } }

    /// Null where nothing is written.
    func value(at path: [Step]) -> Value {
        path.reduce(self) { outer, step in
            switch step {
            case .key(let key): outer.spelling(ofKey: key).flatMap { outer[$0] } ?? .null
            case .index(let index): outer.elements.indices.contains(index) ? outer.elements[index] : .null
            }
        }
    }

    /// The key as this map spells it, which may be with capitals or hyphens.
    func spelling(ofKey key: String) -> String? {
        if keys.contains(key) { return key }
        return keys.first { normalizedKey($0) == normalizedKey(key) }
    }
}

extension Value: Equatable {
    /// As gridsite reads them: a number is its digits, and a map has no order. Texts are compared by their bytes.
    package static func == (first: Value, second: Value) -> Bool {
        switch (first, second) {
        case (.null, .null): true
        case (.flag(let first), .flag(let second)): first == second
        case (.list(let first), .list(let second)): first == second
        case (.map(let entries), .map(let others)):
            entries.count == others.count
                && zip(entries, others).allSatisfy { entry, other in
                    entry.value == (entry.key == other.key ? other.value : second[entry.key])
                }
        case (.text(let first), .text(let second)): first.utf8.elementsEqual(second.utf8)
        case (.number, .number), (.number, .text), (.text, .number): first.spelling == second.spelling
        default: false
        }
    }
}

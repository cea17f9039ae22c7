extension Value {
    package init(_ text: String?) { self = text.map(Value.text) ?? .null }
    package init(_ flag: Bool?) { self = flag.map(Value.flag) ?? .null }
    package init(_ list: [Value]?) { self = list.map(Value.list) ?? .null }
    package init(_ texts: [String]) { self = .list(texts.map(Value.text)) }

    /// A number is its digits, so 0 shows a section too.
    package init(_ number: Int?) { self = number.map { .text(String($0)) } ?? .null }

    /// Sets a key of an object; any other value becomes an object with that key alone.
    package subscript(key: String) -> Value? {
        get {
            guard case .object(let fields) = self else { return nil }
            return fields[key]
        }
        set {
            var fields: [String: Value] = if case .object(let fields) = self { fields } else { [:] }
            self = .null  // Leaves one reference to the fields, so that they change in place.
            fields[key] = newValue
            self = .object(fields)
        }
    }
}

extension Value: ExpressibleByStringInterpolation, ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral {
    package init(stringLiteral text: String) { self = .text(text) }
    package init(booleanLiteral flag: Bool) { self = .flag(flag) }
    package init(integerLiteral number: Int) { self.init(number) }
}

extension Value: ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
    package init(arrayLiteral list: Value...) { self = .list(list) }

    package init(dictionaryLiteral pairs: (String, Value)...) {
        var fields = [String: Value](minimumCapacity: pairs.count)
        for (key, value) in pairs { fields[key] = value }
        self = .object(fields)
    }
}

/// Some fields of an item, each at most once, in the order of `ItemField`.
package struct FieldSet<Value: Sendable>: Sendable {
    /// What is said of one field, and by whom.
    package struct Statement: Sendable {
        package let field: ItemField
        package var value: Value
        /// Nil for a value that gridsite has worked out.
        package var origin: Origin?
        /// Nil until it has been folded into an item.
        package var source: MetadataSource?
    }

    package private(set) var statements: [Statement] = []

    package init() {}

    /// A value that is changed here keeps its origin.
    package subscript(field: ItemField) -> Value? {
        get { index(of: field).map { statements[$0].value } }
        set {
            switch (index(of: field), newValue) {
            case (let index?, let value?): statements[index].value = value
            case (let index?, nil): statements.remove(at: index)
            case (nil, let value?): insert(Statement(field: field, value: value))
            case (nil, nil): break
            }
        }
    }

    package func statement(of field: ItemField) -> Statement? { index(of: field).map { statements[$0] } }

    mutating func set(_ field: ItemField, to value: Value?, from origin: Origin?) {
        self[field] = nil
        if let value { insert(Statement(field: field, value: value, origin: origin)) }
    }

    /// The one merge. What is here already stands, and `later` fills the rest.
    ///
    /// Where both have a field, `complete` may add to the first value from the later one.
    mutating func fold(
        in later: FieldSet, from source: MetadataSource? = nil, complete: (inout Value, Statement) -> Void
    ) {
        for var statement in later.statements {
            if let index = index(of: statement.field) {
                complete(&statements[index].value, statement)
            } else {
                statement.source = source ?? statement.source
                insert(statement)
            }
        }
    }

    func filter(_ isKept: (Statement) -> Bool) -> FieldSet {
        var kept = FieldSet()
        kept.statements = statements.filter(isKept)
        return kept
    }

    func compactMap<Other>(_ transform: (Statement) -> Other?) -> FieldSet<Other> {
        var mapped = FieldSet<Other>()
        for statement in statements {
            guard let value = transform(statement) else { continue }
            if mapped.statements.isEmpty { mapped.statements.reserveCapacity(statements.count) }
            mapped.statements.append(
                .init(field: statement.field, value: value, origin: statement.origin, source: statement.source))
        }
        return mapped
    }

    private func index(of field: ItemField) -> Int? { statements.indices.first { statements[$0].field == field } }

    private mutating func insert(_ statement: Statement) {
        let next = statements.indices.first { statements[$0].field.rawValue > statement.field.rawValue }
        statements.insert(statement, at: next ?? statements.count)
    }
}

/// Where a value is written.
package struct Origin: Hashable, Sendable {
    /// From the site folder.
    package let file: String
    /// The value's bytes in that file, with its quotes or brackets. Nil in a story's text, and in a picture, XMP
    /// and Takeout's JSON, which are other programs' to change.
    package let bytes: Range<Int>?
}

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
        /// They go wherever it goes, so what overrules or blanks a text also takes its translations away.
        package var translations: Translations<Value> = [:]
        /// In a translated item, the language of a text that is not translated.
        package var language: Language?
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

    mutating func set(
        _ field: ItemField, to value: Value?, from origin: Origin?, translations: Translations<Value> = [:]
    ) {
        self[field] = nil
        if let value { insert(Statement(field: field, value: value, origin: origin, translations: translations)) }
    }

    mutating func update(_ change: (inout Statement) -> Void) {
        for index in statements.indices { change(&statements[index]) }
    }

    /// The one merge. What is here already stands, and `later` fills the rest.
    ///
    /// Where both have a field, `complete` may add to the first statement from the later one.
    mutating func fold(
        in later: FieldSet, from source: MetadataSource? = nil, complete: (inout Statement, Statement) -> Void
    ) {
        for var statement in later.statements {
            statement.source = source ?? statement.source
            if let index = index(of: statement.field) {
                complete(&statements[index], statement)
            } else {
                insert(statement)
            }
        }
    }

    func filter(_ isKept: (Statement) -> Bool) -> FieldSet {
        var kept = FieldSet()
        kept.statements = statements.filter(isKept)
        return kept
    }

    /// A translation is transformed as if it were the value.
    func compactMap<Other>(_ transform: (Statement) -> Other?) -> FieldSet<Other> {
        var mapped = FieldSet<Other>()
        for statement in statements {
            guard let value = transform(statement) else { continue }
            if mapped.statements.isEmpty { mapped.statements.reserveCapacity(statements.count) }
            var made = FieldSet<Other>.Statement(
                field: statement.field, value: value, origin: statement.origin, source: statement.source)
            for (language, translation) in statement.translations {
                made.translations[language] = transform(Statement(field: statement.field, value: translation))
            }
            mapped.statements.append(made)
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

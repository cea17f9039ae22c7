/// Why a template cannot be parsed or rendered, and where.
package struct TemplateError: Error, Hashable, Sendable {
    package let name: String
    package let line: Int
    package let cause: String

    package init(name: String, line: Int, cause: String) {
        self.name = name
        self.line = line
        self.cause = cause
    }
}

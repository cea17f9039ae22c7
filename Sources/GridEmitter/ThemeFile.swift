/// One file of the theme: the site's own, or else the built-in one.
package struct ThemeFile: Equatable, Sendable {
    /// From `Templates/`, or from the site's `templates/`.
    package var name: String
    package var bytes: [UInt8]
    package var isBuiltIn: Bool

    package init(name: String, bytes: [UInt8], isBuiltIn: Bool) {
        self.name = name
        self.bytes = bytes
        self.isBuiltIn = isBuiltIn
    }
}

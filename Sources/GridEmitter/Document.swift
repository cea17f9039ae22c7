import SiteModel

/// A text file of the site. It is made on demand, so that a large site is never in memory whole.
package struct Document: Sendable {
    /// From the output folder; not percent-encoded.
    package var path: String
    package var render: @Sendable () throws(Diagnostic) -> [UInt8]

    package init(path: String, render: @escaping @Sendable () throws(Diagnostic) -> [UInt8]) {
        self.path = path
        self.render = render
    }
}

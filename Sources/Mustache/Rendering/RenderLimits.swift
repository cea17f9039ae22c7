/// Bounds on one rendering, so that a mistaken template ends in an error and not in a full disk or a hang.
package struct RenderLimits: Sendable {
    /// Sections, blocks, partials and parents inside one another.
    package var depth = 256
    package var bytes = 256 << 20

    /// Tags and lines visited. Loops inside loops can run for ever while writing nothing.
    package var steps = 50_000_000

    package init() {}
}

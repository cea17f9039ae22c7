import MediaModel

package struct RenderOutcome: Sendable {
    package var placeholder: Placeholder?
    /// How many renditions were made rather than found in the cache.
    package var encodedCount: Int
}

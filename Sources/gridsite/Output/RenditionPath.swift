import GridEmitter
import MediaModel

/// What the published path of a rendition tells of it.
struct RenditionPath {
    let contentHash: String
    /// Whether it has a watermark, a credit or wide colours. The name does not say which.
    let hasFinish: Bool

    init?(_ path: String) {
        guard path.hasPrefix(Rendition.publishedFolder) else { return nil }
        let parts = path.dropFirst(Rendition.publishedFolder.count).split(separator: "-")
        guard parts.count > 1 else { return nil }
        contentHash = parts[0].filter { $0 != "/" }
        hasFinish = parts[1].contains("q") && parts[1].contains("f")
    }
}

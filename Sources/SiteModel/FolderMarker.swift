/// The name of a file that marks a folder as gridsite's own, so that no run takes it for content.
package enum FolderMarker: String, CaseIterable, Sendable {
    case output = ".gridsite-output"
    case cache = ".gridsite-cache"

    package var fileName: String { rawValue }
}

import Files
import Foundation
import SiteModel

/// What `init` finds in its folder.
enum FolderState {
    /// Absent, or with no more than a new repository has.
    case empty
    case barePhotos
    case site

    init(of folder: String) throws(Diagnostic) {
        guard let kind = entryKind(at: folder) else {
            self = .empty
            return
        }
        guard kind == .folder, let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
            throw Diagnostic(
                .error, at: SourceLocation(file: folder), "this is not a folder that can be read",
                remedy: "name a new folder, or the one that holds your photos")
        }
        // With a new content/ beside them, whatever else is here would drop out of the site.
        let holdsContent = names.contains { !$0.hasPrefix(".") && !Self.furniture.contains($0.lowercased()) }
        self = entryKind(at: joinedPath(folder, "content")) == .folder ? .site : holdsContent ? .barePhotos : .empty
    }

    private static let furniture: Set = [
        "gridsite.yaml", "readme", "readme.md", "license", "license.md", "license.txt",
    ]
}

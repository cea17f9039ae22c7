import Files
import Media
import MediaModel
import SiteModel

/// The bytes of an output file, ready to be read.
enum Content {
    case bytes([UInt8])
    case file(OpenFile)

    /// Renders a rendition that the cache lacks, or holds damaged.
    init(of file: OutputFile, in project: Project) throws {
        func open(_ path: String, shownAs name: String) throws(Diagnostic) -> Content {
            do throws(SystemError) {
                return .file(try OpenFile(path))
            } catch {
                throw error.diagnostic("cannot read", file: name)
            }
        }
        switch file.source {
        case .document(let document): self = .bytes(try document.render())
        case .staticFile(let file): self = try open(file.path, shownAs: file.displayPath)
        case .attachment(let attachment): self = try open(attachment.path, shownAs: attachment.displayPath)
        case .rendition(let index, let shared):
            let rendition = shared.job.renditions[index]
            _ = try project.render(RenderJob(source: shared.job.source, renditions: [rendition]), verifyingFiles: true)
            let path = project.library.file(for: rendition)
            self = try open(path, shownAs: path)
        }
    }

    func bytes() throws(SystemError) -> [UInt8] {
        switch self {
        case .bytes(let bytes): bytes
        case .file(let file): try file.readAll()
        }
    }

    /// A file that cannot be read is not the same.
    func isSame(asFileAt path: String, within folder: OpenFile) -> Bool {
        guard let existing = try? OpenFile(path, within: folder) else { return false }
        switch self {
        case .bytes(let bytes): return (try? existing.holds(bytes)) ?? false
        case .file(let source): return (try? existing.holdsTheSame(as: source)) ?? false
        }
    }
}

extension StaticFile {
    var displayPath: String { "static/" + name }
}

import Files
import MediaModel
import Synchronization

/// What the pages of one PDF share while they are rendered, each as a job of its own.
final class OpenPDF: Sendable {
    private static let known = Mutex<[String: OpenPDF]>([:])

    /// Of the whole file, which would otherwise be read again for each page.
    let digest: Digest
    private let path: String
    private let stamp: FileStamp
    /// One page that fails takes its document along, so the others do not each wait for the limit.
    private let failure = Mutex<MediaProblem?>(nil)

    static func of(_ file: SourceFile) throws(MediaProblem) -> OpenPDF {
        if let open = known.withLock({ $0[file.path] }), open.stamp == file.stamp { return open }
        let isSettled = file.stamp.isSettled
        let open = OpenPDF(file, digest: try file.digest())
        if isSettled { known.withLock { $0[file.path] = open } }
        return open
    }

    private init(_ file: SourceFile, digest: Digest) {
        self.digest = digest
        path = file.path
        stamp = file.stamp
    }

    func picture(of facts: MediaFacts) throws(MediaProblem) -> OpenPicture {
        if let problem = failure.withLock({ $0 }) { throw problem }
        do throws(MediaProblem) {
            let jpeg = try PDFFile(path: path).picture(ofPage: facts.page ?? 0)
            // Poppler may give up on a page, draw one pixel, and report success.
            guard let picture = try? OpenPicture(EncodedPicture(jpeg, format: .jpeg)), picture.header.size == facts.size
            else { throw .damagedPDF }
            return picture
        } catch .pastLimit(let text) {
            failure.withLock { $0 = .pastLimit(text) }
            throw .pastLimit(text)
        }
    }
}

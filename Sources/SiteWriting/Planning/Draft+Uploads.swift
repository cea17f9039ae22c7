import Files
import Foundation
import SiteModel

extension Draft {
    /// A file system allows 255 bytes, and a number and `.md` may follow.
    private static let longestName = 240

    mutating func addCopy(of source: String, as name: String, to page: PageName, below: [String]) throws(Refusal) {
        for part in below + [name] { try Self.check(name: part) }
        guard isPictureName(name) else {
            throw Refusal(
                .invalid, at: nil, "\(quoted(name)) is no picture or video", remedy: "add only what the site can show")
        }
        let top = try sources.existing(page).folder
        let folders = try folders(below, in: top)
        let prefix = (top + folders).map { $0 + "/" }.joined()
        guard !sources.ignores(prefix + name) else {
            throw Refusal(.invalid, at: nil, "the setting ignore matches \(quoted(name))", remedy: "rename the file")
        }
        _ = try Place(prefix + name, in: sources.siteFolder)

        let folder = joinedPath(sources.siteFolder, prefix)
        let onDisk = Dictionary(names(inFolder: folder).map { ($0.folded, $0) }) { first, _ in first }
        let pages = sources.album(withPrefix: prefix)?.stemsOfPages ?? []
        let (stem, ending) = splitExtension(of: name)
        let free = firstNumbered(stem) { stem in
            guard let other = onDisk["\(stem).\(ending)".folded] else { return !pages.contains(stem.folded) }
            return Self.holdTheSame(source, joinedPath(folder, other))
        }
        let chosen = "\(free).\(ending)"
        let same = onDisk[chosen.folded]
        made = same ?? chosen
        if same == nil { upload = Upload(path: prefix + chosen, source: source) }
    }

    /// At the top of the content, a dropped folder must not get a name that means something else there.
    private func folders(_ below: [String], in top: [String]) throws(Refusal) -> [String] {
        guard let first = below.first else { return below }
        guard let home = sources.album(withPrefix: top.map { $0 + "/" }.joined()) else {
            if top.isEmpty { throw .notFound("album") }
            return below
        }
        return [firstNumbered(first) { !home.reservedNames.contains($0.folded) }] + below.dropFirst()
    }

    private static func check(name: String) throws(Refusal) {
        let hasOddByte = name.utf8.contains { $0 < .space || "/\\\u{7f}".utf8.contains($0) }
        let isSkipped = name.utf8.first == UInt8(ascii: ".") || isJunk(name.folded)
        guard name.isEmpty || hasOddByte || isSkipped || name.utf8.count > longestName else { return }
        throw Refusal(
            .invalid, at: nil, "\(quoted(name)) cannot be the name of a file or folder here",
            remedy: "use at most \(longestName) bytes, with no slash, and no dot at the start")
    }

    private static func holdTheSame(_ upload: String, _ other: String) -> Bool {
        (try? OpenFile(upload).holdsTheSame(as: OpenFile(other, flags: O_NOFOLLOW))) ?? false
    }
}

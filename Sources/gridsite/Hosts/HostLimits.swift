import Files
import GridEmitter
import SiteModel

/// A file of the site, as a host sees it.
struct SizedFile: Sendable {
    var path: String
    var size: Int
    /// The file of the site folder that it comes from, if there is just one.
    var source: String?
}

/// What a host refuses. docs/publishing.md has the same figures.
struct HostLimits {
    var name: String
    var totalBytes: Int?
    var fileCount: Int?
    /// Whether folders count as files.
    var countsFolders = false
    var fileBytes: Int?
    var entriesInFolder: Int?
    var refusedCharacters = ""
    /// Safari plays a video only if it can fetch a part of the file.
    var servesRanges = true
    /// The host's own tool does not upload a folder of this name at the top.
    var skippedFolder: String?

    private static let elsewhere = "or use gridsite publish with a bucket or a server"

    /// A limit for the whole site is warned of from nine tenths on.
    func warnings(for files: [SizedFile], folders: some Collection<String>) -> [Diagnostic] {
        let ofSite = [
            size(of: files), count(files.count + (countsFolders ? folders.count : 0)), crowding(files, folders),
            videos(among: files), skipping(among: folders),
        ]
        return ofSite.compactMap { $0 } + files.compactMap(refusal).distinct
    }

    private func size(of files: [SizedFile]) -> Diagnostic? {
        let total = files.reduce(0) { $0 + $1.size }
        guard let totalBytes, let nearness = nearness(of: total, to: totalBytes) else { return nil }
        return warning(
            "the site takes about \(spoken(byteCount: total)), \(nearness) of \(spoken(byteCount: totalBytes))",
            "lower images.largest, do without download, deep_zoom or videos, \(Self.elsewhere)")
    }

    private func count(_ count: Int) -> Diagnostic? {
        guard let fileCount, let nearness = nearness(of: count, to: fileCount) else { return nil }
        return warning(
            "the site has \(count) \(countsFolders ? "files and folders" : "files"), \(nearness) of \(fileCount)",
            "do without deep_zoom or item_pages, write previews: false, split the site, \(Self.elsewhere)")
    }

    private func crowding(_ files: [SizedFile], _ folders: some Collection<String>) -> Diagnostic? {
        guard let entriesInFolder else { return nil }
        let counts = Dictionary(
            (files.map(\.path) + folders).map { (parentPath(of: $0) ?? "", 1) }, uniquingKeysWith: +)
        guard let (folder, count) = counts.max(by: { ($0.value, $0.key) < ($1.value, $1.key) }),
            let nearness = nearness(of: count, to: entriesInFolder)
        else { return nil }
        return warning(
            "the folder /\(folder) has \(count) entries, \(nearness) of \(entriesInFolder)",
            "split the album, do without item_pages or download: originals, \(Self.elsewhere)")
    }

    private func videos(among files: [SizedFile]) -> Diagnostic? {
        guard !servesRanges else { return nil }
        let count = files.count { $0.path.hasSuffix(".mp4") && !$0.path.hasPrefix(Attachment.publishedFolder) }
        guard count > 0 else { return nil }
        return warning(
            "the site has \(counted(count, "video")), which Safari may not play, since \(name) sends only whole files",
            "do without videos, \(Self.elsewhere)")
    }

    private func skipping(among folders: some Collection<String>) -> Diagnostic? {
        guard let skippedFolder, folders.contains(skippedFolder) else { return nil }
        return warning(
            "/\(skippedFolder)/ would be missing on \(name), whose tool uploads no folder of that name",
            "rename it, or give it another slug")
    }

    private func refusal(of file: SizedFile) -> Diagnostic? {
        let location = SourceLocation(file: file.source ?? file.path)
        if let fileBytes, file.size > fileBytes {
            return Diagnostic(
                .warning, at: location,
                "this is published as a file of about \(spoken(byteCount: file.size)), "
                    + "over the limit on \(name) of \(fileBytes >> 20) MiB",
                remedy:
                    "make it shorter or smaller, offer download: large in place of full or originals, \(Self.elsewhere)"
            )
        }
        if let refused = refusedCharacters.unicodeScalars.first(where: file.path.unicodeScalars.contains) {
            let cause = "\(name) refuses a name with \"\(refused)\""
            return Diagnostic(.warning, at: location, cause, remedy: "rename it")
        }
        // Only the files of static/ keep whatever name they have.
        guard file.source == "static/" + file.path else { return nil }
        let safe = file.path.split(separator: "/").map { safeFileName(String($0)) }.joined(separator: "/")
        guard safe != file.path else { return nil }
        return Diagnostic(
            .warning, at: location, "some hosts and disks refuse this name", remedy: "rename it, as to static/\(safe)")
    }

    private func nearness(of amount: Int, to limit: Int) -> String? {
        amount * 10 < limit * 9 ? nil : "\(amount > limit ? "over" : "near") the limit on \(name)"
    }

    private func warning(_ cause: String, _ remedy: String) -> Diagnostic {
        Diagnostic(.warning, at: nil, cause, remedy: remedy)
    }
}

extension WebHost {
    var limits: HostLimits {
        switch self {
        case .github: HostLimits(name: "GitHub Pages", totalBytes: 1_000_000_000)
        case .gitlab:
            HostLimits(name: "GitLab Pages", totalBytes: 1_000_000_000, fileCount: 200_000, countsFolders: true)
        case .cloudflare:
            HostLimits(
                name: "Cloudflare Pages' free plan", fileCount: 20_000, fileBytes: 25 << 20, servesRanges: false,
                skippedFolder: "functions")
        case .netlify: HostLimits(name: "Netlify", entriesInFolder: 54_000, refusedCharacters: "#?")
        }
    }
}

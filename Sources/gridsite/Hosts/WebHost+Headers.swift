import GridEmitter
import SiteModel

extension WebHost {
    private static let headersPath = "_headers"

    /// Adds the file that tells this host what browsers may keep, if it reads one. A file of `static/` wins.
    ///
    /// Both hosts have browsers ask again for every other file. Both join the rules that match, so none overlap.
    func addHeaders(to files: inout FileSet) {
        guard self == .cloudflare || self == .netlify else { return }
        let own = files.files.filter { $0.artifact is StaticFile }.map(\.path)
        let folders = CacheLifetime.lastingFolders.filter { folder in !own.contains { $0.hasPrefix(folder) } }
        let assets = files.files.filter { $0.artifact is Document && CacheLifetime.isThemeAsset($0.path) }
        let rules = (folders.map { $0 + "*" } + assets.map(\.path).sorted()).map {
            "/\($0)\n  Cache-Control: \(CacheLifetime.forever.rawValue)\n"
        }
        files.add([OutputFile(Document(path: Self.headersPath, text: rules.joined()))])
    }
}

extension FileSet {
    /// Publishing a branch, GitHub Pages drops every name that starts with `_`, unless it finds this empty file.
    /// Many cameras name their pictures so.
    mutating func keepUnderscoresOnGitHub() {
        let hasSuchDownload = files.contains { $0.path.hasPrefix(Attachment.publishedFolder) && $0.path.contains("/_") }
        if hasSuchDownload { add([OutputFile(Document(path: ".nojekyll", text: ""))]) }
    }
}

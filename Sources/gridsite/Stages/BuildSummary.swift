import SiteModel

/// What a build says when it is done.
struct BuildSummary {
    let loaded: LoadedSite
    private let encodedCount: Int
    private let changes: Publisher.Changes

    init(_ loaded: LoadedSite, encodedCount: Int, changes: Publisher.Changes) {
        self.loaded = loaded
        self.encodedCount = encodedCount
        self.changes = changes
    }

    func lines(time: Duration) -> [String] {
        let lines = [
            "Built \(loaded.site.census) in \(time.spoken).",
            "Encoded \(counted(encodedCount, "rendition")). Wrote \(counted(changes.written, "file")), "
                + "removed \(changes.removed), left \(changes.unchanged) unchanged.",
        ]
        return lines + RemovedPages(paths: changes.removedPages).lines + loaded.leftOut.lines
    }

    func nextStep(for output: OutputFolder) -> String {
        // With a base URL, links end in a slash and need a web server.
        let next = loaded.site.settings.baseURL.map { "Publish \(output.display("")) at \($0)" }
        return next ?? "Open \(output.display("index.html"))"
    }
}

extension LeftOut {
    fileprivate var lines: [String] {
        var lines: [String] = []
        let kinds = PassedOver.allCases.compactMap { kind in passedOver[kind].map(kind.counted) }
        if !kinds.isEmpty { lines.append("Passed over: \(kinds.joined(separator: ", ")).") }
        if rawCount > 0 {
            lines.append(
                "Left out \(counted(rawCount, "RAW file")); to publish RAW files, write raw: true in gridsite.yaml.")
        }
        if !skipped.isEmpty {
            let endings = skipped.sorted { $0.key < $1.key }.map { "\($0.value) \($0.key)" }
            lines.append("Skipped, as no picture or video: \(endings.joined(separator: ", ")).")
        }
        return lines
    }
}

extension Site {
    /// `3 albums, 48 items and 1 page`. The home page is an album only if it has items of its own.
    var census: String {
        let albums = home.withDescendants
        let pageCount = albums.reduce(0) { $0 + $1.pages.count }
        let albumText = counted(albums.count - (home.sections.isEmpty ? 1 : 0), "album")
        let itemText = counted(itemCount, "item")
        guard pageCount > 0 else { return "\(albumText) and \(itemText)" }
        return "\(albumText), \(itemText) and \(counted(pageCount, "page"))"
    }
}

/// When a file is put in place. All that a file leads to is there before any visitor can reach it.
///
/// New pages may link to each other in circles. That does no harm, since only a later phase leads to any of them.
enum UploadPhase: Comparable {
    /// Named by its content, and not yet shown by any page. It alone may be seen half written.
    case picture
    case newAsset, newPage
    /// Left by an upload that was cut short, and perhaps with links to what never arrived.
    case unsettledPage
    /// Such as the index for search, which leads to new pages.
    case changedAsset
    case changedPage
    /// The way in, which opens a site that is uploaded for the first time.
    case newHome
    /// Found without a link, and leads to the home page.
    case newSignpost

    /// `recorded` is the version in the record, if the file is gridsite's.
    init(of file: BuiltFile, isThere: Bool, recorded: Mark?) {
        let isSettled = isThere && recorded != UploadRecord.unsettled
        let isPage = file.path.hasSuffix(".html")
        if file.isNamedByContent {
            self = isSettled ? .newAsset : .picture
        } else if isSettled {
            self = isPage ? .changedPage : .changedAsset
        } else if file.path == "index.html" {
            self = .newHome
        } else if ["404.html", "sitemap.xml"].contains(file.path) {
            self = .newSignpost
        } else if isThere {
            self = isPage ? .unsettledPage : .changedAsset
        } else {
            self = isPage ? .newPage : .newAsset
        }
    }
}

import Foundation

/// As the services spell their names, by host.
private let serviceNames = [
    "instagram.com": "Instagram", "facebook.com": "Facebook", "flickr.com": "Flickr", "500px.com": "500px",
    "youtube.com": "YouTube", "vimeo.com": "Vimeo", "behance.net": "Behance", "bsky.app": "Bluesky", "x.com": "X",
    "twitter.com": "Twitter", "linkedin.com": "LinkedIn", "pinterest.com": "Pinterest", "tiktok.com": "TikTok",
    "threads.net": "Threads", "threads.com": "Threads", "github.com": "GitHub", "unsplash.com": "Unsplash",
    "glass.photo": "Glass", "etsy.com": "Etsy", "patreon.com": "Patreon", "mastodon.social": "Mastodon",
]

/// What to call a link that has no title: the service, the host, or the mail address or number itself.
func linkName(of address: String) -> String {
    if let host = URLComponents(string: address)?.host?.folded.trimmingPrefix("www."), !host.isEmpty {
        return serviceNames[String(host)] ?? String(host)
    }
    let rest = WrittenAddress(address).path.parts(between: ":").dropFirst().joined(separator: ":")
    return rest.isEmpty ? address : rest
}

extension MenuLink {
    /// A bare mail address stands for its `mailto:` link.
    init?(social written: WrittenLook.Link, reporter: Reporter) {
        let text = written.address
        let isMailAddress = text.parts(between: "@").count == 2 && !text.contains { "/: ".contains($0) }
        let address = WrittenAddress(isMailAddress && !text.hasPrefix("@") ? "mailto:" + text : text)
        guard address.scheme != nil, address.leavesTheSiteAlone else {
            reporter.warning(
                at: written.location, "\(quoted(text)) is no whole address, so it is left out",
                remedy: "start it with https://, mailto: or tel:")
            return nil
        }
        self.init(written, to: .verbatim(address.withoutSpaces), named: linkName(of: address.withoutSpaces))
    }

    /// `name` stands in for a title that is not written.
    init(_ written: WrittenLook.Link, to target: LinkTarget, named name: String) {
        let title = written.title
        self.init(
            title: title.original ?? name, target: target, translations: title.translations,
            isName: title.original == nil)
    }
}

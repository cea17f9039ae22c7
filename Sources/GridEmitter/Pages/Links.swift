import MediaModel
import SiteModel

/// Writes addresses as they must read from one place.
struct Links: Sendable {
    /// What leads to the site's root: empty, `../../`, or the base URL.
    let root: String
    /// Without `base_url` the site must work from disk, where a folder does not stand for its index.html.
    private let pageName: String
    private let mediaFolder: String
    /// That of the reader, in which pages stay.
    private var languageFolder: String
    /// In a translation, the site's own language. Nil in that language itself.
    let originalLanguage: Language?
    private let locks: LockedAddresses
    /// Whether the viewer leads to the page of every item.
    let hasCitations: Bool
    /// Whether the reader has given the whole site's password, if it has one.
    private(set) var isInsideSite: Bool

    /// From the site's root, for a script's data.
    init(settings: Settings) {
        self.init(root: "", settings: settings)
        isInsideSite = true
    }

    /// A locked page is read at the address of its lock page.
    init(from address: Address, settings: Settings) {
        let head = settings.locks.head(of: address)
        self.init(depth: (head ?? address).slugs.count, settings: settings)
        if head == Address() { isInsideSite = true }
    }

    /// From a file that is so many folders below the top of its language.
    init(depth: Int, settings: Settings) {
        self.init(root: String(repeating: "../", count: depth + (settings.language.isOwn ? 0 : 1)), settings: settings)
    }

    init(root: String, settings: Settings) {
        self.root = root
        pageName = settings.baseURL == nil ? "index.html" : ""
        mediaFolder = root + Rendition.publishedFolder
        languageFolder = settings.language.folder
        originalLanguage = settings.language.isOwn ? nil : settings.languages.own
        locks = settings.locks
        hasCitations = settings.hasCitations
        isInsideSite = !locks.hasWholeSite
    }

    /// From the same place, to the pages of another language.
    func leading(to language: Language) -> Links {
        var links = self
        links.languageFolder = language.folder
        return links
    }

    /// A page below a lock page is named in its fragment: `client/#!party/`, and with an item `client/#!party/!a.jpg`.
    func page(_ address: Address, fragment: String? = nil) -> String {
        let head = locks.head(of: address) ?? address
        let path = document(head.folder + pageName)
        let route = percentEncoded(Address(Array(address.slugs.dropFirst(head.slugs.count))).folder)
        let end = fragment.map { (route.isEmpty ? "#" : "!") + percentEncoded($0) } ?? ""
        return (path.isEmpty ? "./" : path) + (route.isEmpty ? "" : "#!" + route) + end
    }

    /// A file that all languages share.
    func file(_ path: String) -> String { root + percentEncoded(path) }

    /// A file that each language has for itself.
    func document(_ path: String) -> String { root + languageFolder + percentEncoded(path) }

    /// A rendition's name has nothing to encode.
    func file(_ rendition: Rendition) -> String { rendition.name(after: mediaFolder) }

    func target(_ target: LinkTarget) -> String {
        switch target {
        case .verbatim(let address): address
        case .page(let address, let fragment): page(address, fragment: fragment)
        case .translatedPage(let address, let fragment, let language):
            leading(to: language).page(address, fragment: fragment)
        case .staticFile(SiteContext.feedPath) where pageName.isEmpty && !locks.hasWholeSite:
            document(SiteContext.feedPath)
        case .staticFile(let path): file(path)
        case .media(let picture): file(picture.large.file)
        case .attachment(let attachment): file(attachment.publishedPath)
        }
    }

    /// Nil where there is nothing to choose from.
    func srcset(_ stills: [Still]) -> String? {
        guard stills.count > 1 else { return nil }
        var set = ""
        for still in stills {
            if !set.isEmpty { set += ", " }
            set += file(still.rendition)
            set += " \(still.size.width)w"
        }
        return set
    }
}

/// Leaves slashes and the characters that mean nothing in any part of a URL.
package func percentEncoded(_ text: String) -> String {
    func isPlain(_ byte: UInt8) -> Bool {
        switch byte {
        case UInt8(ascii: "a")...UInt8(ascii: "z"), UInt8(ascii: "A")...UInt8(ascii: "Z"): true
        case UInt8(ascii: "-")...UInt8(ascii: "9"), UInt8(ascii: "_"), UInt8(ascii: "~"): true
        default: false
        }
    }
    func hexDigit(_ value: UInt8) -> UInt8 { value + (value < 10 ? UInt8(ascii: "0") : UInt8(ascii: "A") - 10) }
    if text.utf8.allSatisfy(isPlain) { return text }
    let bytes = text.utf8.flatMap { isPlain($0) ? [$0] : [UInt8(ascii: "%"), hexDigit($0 >> 4), hexDigit($0 & 15)] }
    return String(decoding: bytes, as: UTF8.self)
}

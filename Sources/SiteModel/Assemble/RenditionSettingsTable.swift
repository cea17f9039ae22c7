import MediaModel
import Synchronization

/// Gives each album's pictures their settings and their watermark.
final class RenditionSettingsTable: Sendable {
    private let listings: SiteListings
    private let gate: Gate
    private let catalog: MediaCatalog
    private let known = Mutex<[Listing: RenditionSettings]>([:])
    /// By the album, and then by the folder whose watermark it takes over.
    private let mixed = Mutex<[[Listing]: RenditionSettings]>([:])

    init(listings: SiteListings, gate: Gate, catalog: MediaCatalog) {
        self.listings = listings
        self.gate = gate
        self.catalog = catalog
    }

    func of(_ folder: Listing) -> RenditionSettings {
        if let made = known.withLock({ $0[folder] }) { return made }
        let settings = gate.content[folder].album.settings
        let made = RenditionSettings(
            images: settings.images, watermark: settings.watermark.flatMap(watermark), download: settings.download)
        known.withLock { $0[folder] = made }
        return made
    }

    /// For an item: that of the album, with the mark that the picture brings along.
    func of(item file: ListedFile, in album: Listing) -> RenditionSettings {
        guard file.folder != album || file.isReachedByLink else { return of(album) }
        var marker = gate.samePicture.home(of: file)
        for next in [file.folder, album] where settings(of: marker).watermark == nil || overrules(next, marker) {
            marker = next
        }
        return of(album, markedAsIn: marker)
    }

    /// For a cover or a picture in a text: that of its own album, and the mark of either.
    func of(_ file: ListedFile, shownIn album: Listing) -> RenditionSettings {
        let own = of(item: file, in: file.folder)
        return own.watermark == nil ? of(file.folder, markedAsIn: album) : own
    }

    private func of(_ album: Listing, markedAsIn marker: Listing) -> RenditionSettings {
        let own = of(album)
        guard settings(of: album).watermarkLocation != settings(of: marker).watermarkLocation else { return own }
        if let made = mixed.withLock({ $0[[album, marker]] }) { return made }
        let made = RenditionSettings(images: own.images, watermark: of(marker).watermark, download: own.download)
        mixed.withLock { $0[[album, marker]] = made }
        return made
    }

    /// Whether an album has a `watermark` of its own. One that it inherits from above both folders is not its own.
    private func overrules(_ album: Listing, _ folder: Listing) -> Bool {
        guard let written = settings(of: album).watermarkLocation else { return false }
        if written.file == gate.content[album].page.file?.displayPath { return true }
        let upwards = sequence(first: folder, next: gate.content.tree.parent)
        return !upwards.contains { settings(of: $0).watermarkLocation == written }
    }

    private func settings(of folder: Listing) -> InheritedSettings { gate.content[folder].album.settings }

    /// Nil after an error.
    private func watermark(_ written: WrittenWatermark) -> Watermark? {
        let design: Watermark.Design? =
            switch written.design {
            case .text(let text): .text(text)
            case .image(let named): picture(named).map { .picture($0) }
            }
        let position = SIMD2(written.position.horizontal.fraction, written.position.vertical.fraction)
        return design.map { Watermark(design: $0, position: position, size: written.size, opacity: written.opacity) }
    }

    private func picture(_ named: NamedFile) -> MediaSource? {
        guard let file = listings.file(named, through: gate, reporter: catalog.reporter) else { return nil }
        if let source = catalog.media(of: file), source.facts.kind != .video { return source }
        catalog.reporter.error(
            at: named.location, "\(quoted(named.text)) cannot be drawn as a watermark",
            remedy: "name a picture, such as a PNG with a transparent background")
        return nil
    }
}

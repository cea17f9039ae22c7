import MediaModel
import Synchronization

/// Gives each album's pictures their settings and their watermark.
final class Treatments: Sendable {
    /// The files that settings name. They are no items, unless a manifest lists them.
    let namedFiles: Set<ListedFile>
    private let listings: SiteListings
    private let gate: Gate
    private let catalog: MediaCatalog
    private let known = Mutex<[Listing: Treatment]>([:])

    init(listings: SiteListings, gate: Gate, catalog: MediaCatalog) {
        self.listings = listings
        self.gate = gate
        self.catalog = catalog
        namedFiles = Set(gate.content.all.compactMap(\.album.settings.watermark?.image).compactMap(listings.file))
    }

    func of(_ folder: Listing) -> Treatment {
        if let treatment = known.withLock({ $0[folder] }) { return treatment }
        let settings = gate.content[folder].album.settings
        let treatment = Treatment(images: settings.images, watermark: settings.watermark.flatMap(watermark))
        known.withLock { $0[folder] = treatment }
        return treatment
    }

    /// For a cover or a picture in a text: that of its own album, and the mark of either.
    func of(_ file: ListedFile, shownIn album: Listing) -> Treatment {
        let own = of(file.folder)
        guard own.watermark == nil, let mark = of(album).watermark else { return own }
        return Treatment(images: own.images, watermark: mark)
    }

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
        let reporter = catalog.reporter
        guard let file = listings.file(named) else {
            reporter.error(
                at: named.location, "no file \(quoted(named.text))",
                remedy: "name it from the folder of this file, or from static/ with a leading slash")
            return nil
        }
        do {
            let source = catalog.media(of: try gate.clear(file, for: file.folder))
            if let source, source.facts.kind != .video { return source }
            reporter.error(
                at: named.location, "\(quoted(named.text)) cannot be drawn as a watermark",
                remedy: "name a picture, such as a PNG with a transparent background")
        } catch {
            reporter.add(error.refusal(of: Reference(text: named.text, location: named.location, folder: file.folder)))
        }
        return nil
    }
}

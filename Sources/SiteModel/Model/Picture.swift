import MediaModel

/// A picture or video as one album publishes it. All its renditions follow from this and from the room that it gets.
package struct Picture: Sendable {
    package let source: MediaSource
    package let settings: RenditionSettings
    package let authorship: Authorship?
}

/// How an album's pictures are made. They all share it, so it is a class.
package final class RenditionSettings: Sendable {
    package let images: ImageSettings
    package let watermark: Watermark?
    /// Nil unless it was written.
    let download: DownloadKind?
    let fingerprint: Fingerprint

    /// `images.originals` holds only where `download` is not written.
    var offersOriginals: Bool { download.map { $0 == .originals } ?? images.offersOriginals }

    init(images: ImageSettings, watermark: Watermark?, download: DownloadKind? = nil) {
        self.download = download
        self.images = images
        self.watermark = watermark
        var fingerprint = Fingerprint(images.format?.rawValue, images.quality, images.sizes, images.largest)
        fingerprint.add(Fingerprint(images.keepsWideColours, images.keepsHDR, watermark?.code))
        // A plan that is used again draws the mark from this file.
        if case .picture(let source) = watermark?.design { fingerprint.add(source) }
        self.fingerprint = fingerprint
    }
}

enum DownloadKind: String, CaseIterable, Sendable {
    case none, large, full, originals
}

package struct ImageSettings: Hashable, Sendable {
    /// Nil for `auto`.
    package var format: ImageFormat?
    /// Nil to let each kind of rendition have its own.
    package var quality: Int?
    /// Long edges in rising order; nil to derive the sizes from the layouts.
    package var sizes: [Int]?
    /// The long edge of the viewer's largest picture, if it was written.
    package var largest: Int?
    package var keepsWideColours = true
    package var keepsHDR = false
    package var offersOriginals = false
}

/// What a site or an album says of its rights.
package struct Rights: Hashable, Sendable {
    package var copyright: String?
    /// A web address.
    package var license: String?
    /// Of the copyright notice.
    var translations: Translations<String> = [:]

    package init(copyright: String? = nil, license: String? = nil) {
        self.copyright = copyright
        self.license = license
    }
}

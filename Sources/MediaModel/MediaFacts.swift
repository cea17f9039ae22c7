/// What can be known of a picture or video without decoding it.
package struct MediaFacts: Hashable, Sendable {
    package enum Kind: String, Sendable {
        case still, animation, vector, video
        /// Its picture is its waveform.
        case sound
    }

    package var kind: Kind
    /// Sixteen hexadecimal digits, from all that decides how the picture looks, and from none of its metadata.
    package var contentHash: String
    /// As displayed: after orientation.
    package var size: PixelSize
    package var byteCount = 0
    package var hasTransparency = false
    /// Its colours reach beyond sRGB.
    package var isWide = false
    /// Its pixels come from a JPEG, which may be the preview in a RAW file.
    package var isJPEG = false
    /// It is a JPEG with a gain map that can be carried over.
    package var hasGainMap = false
    /// What the file says, or its sidecar in its place.
    package var orientation = Orientation.upright
    /// What a sidecar asks for on top of the file's own orientation.
    package var extraTurn = Orientation.upright
    /// Of a video or a recording, in seconds.
    package var duration: Double?
    /// Of a document's page: its place in the file, from 0.
    package var page: Int?
    package var metadata = EmbeddedMetadata()
    /// Something that the owner should know, though the file is published.
    package var warning: String?

    package init(kind: Kind, contentHash: String, size: PixelSize) {
        self.kind = kind
        self.contentHash = contentHash
        self.size = size
    }
}

/// A picture or video of the site. It is a class only so that the many items, tiles and jobs share one copy.
package final class MediaSource: Sendable {
    /// Absolute.
    package let path: String
    /// From the site folder, for diagnostics.
    package let displayPath: String
    package let facts: MediaFacts

    package init(path: String, displayPath: String, facts: MediaFacts) {
        self.path = path
        self.displayPath = displayPath
        self.facts = facts
    }
}

package enum ImageFormat: String, CaseIterable, Sendable {
    case webp, jpeg, avif

    package var fileExtension: String { self == .jpeg ? "jpg" : rawValue }
}

/// One file made from a picture or video.
package struct Rendition: Hashable, Sendable {
    package enum Recipe: Hashable, Sendable {
        /// The upright picture, or `crop` of it, at `size`. Of an animation or a video, its poster frame.
        case still(size: PixelSize, crop: PixelRect?, format: ImageFormat, quality: Int, finish: Finish = .plain)
        /// A JPEG of every pixel. From a JPEG that gets no mark, the picture data is copied untouched.
        case whole(size: PixelSize, finish: Finish)
        /// Every piece of a `Pyramid`. It is one file in the cache, and a folder of JPEGs once it is published.
        case pyramid(size: PixelSize, quality: Int, finish: Finish)
        /// Every frame, as WebP.
        case animation(size: PixelSize, quality: Int)
        /// The SVG, less its metadata.
        case vector
        /// An MP4 that plays in every browser.
        case video
        /// The same with sound alone.
        case sound

        /// Whether ffmpeg makes it, which may take minutes.
        package var isPlayed: Bool { self == .video || self == .sound }
    }

    /// Raised whenever the same recipe starts to give other bytes, so that caches and browsers let go of the old ones.
    /// There are two, so that a change to other formats leaves the addresses of most photos alone.
    private enum RecipeVersion {
        static let usual = 2
        /// Of a still or a whole picture whose source is no JPEG.
        static let otherFormats = 3
    }

    /// Of a whole picture that must be encoded anew.
    package static let wholeQuality = 93

    package let contentHash: String
    package let recipe: Recipe
    let recipeVersion: Int

    package init(of source: MediaFacts, recipe: Recipe) {
        contentHash = source.contentHash
        self.recipe = recipe
        recipeVersion =
            switch recipe {
            case .still, .whole: source.isJPEG ? RecipeVersion.usual : RecipeVersion.otherFormats
            case .pyramid, .animation, .vector, .video, .sound: RecipeVersion.usual
            }
    }
}

/// Everything to make from one source, so that it is decoded once.
package struct RenderJob: Sendable {
    package var source: MediaSource
    package var renditions: [Rendition]

    package init(source: MediaSource, renditions: [Rendition]) {
        self.source = source
        self.renditions = renditions
    }
}

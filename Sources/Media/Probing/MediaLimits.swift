import MediaModel

/// Each limit is checked against a header, before any pixel is decoded.
enum MediaLimits {
    static let megapixels = 250
    static let animationMegapixels = 1000
    static let pictureMegabytes = 2000
    /// Of an SVG or an XMP sidecar.
    static let xmlMegabytes = 64
    /// An XML tree is walked by recursion.
    static let xmlLevels = 128
    static let pages = 2000

    static func check(pageCount: Int) throws(MediaProblem) {
        guard pageCount > 0 else { throw .damaged }
        if pageCount > pages { throw .pastLimit("this is past the limit of \(pages) pages for a document; split it") }
    }

    static func check(_ size: PixelSize, frames: Int = 1) throws(MediaProblem) {
        guard size.width > 0, size.height > 0 else { throw .damaged }
        let count = Double(size.width) * Double(size.height) / 1e6
        if count > Double(megapixels) {
            throw .pastLimit(
                "at \(size.width) × \(size.height) it is past the limit of \(megapixels) megapixels a picture; "
                    + "save a smaller copy")
        }
        if count * Double(frames) > Double(animationMegapixels) {
            throw .pastLimit(
                "its \(frames) frames are past the limit of \(animationMegapixels) megapixels an animation; "
                    + "save it as a video")
        }
    }

    static func checkLength(ofPicture file: SourceFile) throws(MediaProblem) {
        try check(file, megabytes: pictureMegabytes, kind: "a picture")
    }

    static func contents(ofXML file: SourceFile) throws(MediaProblem) -> [UInt8] {
        try check(file, megabytes: xmlMegabytes, kind: "an SVG or XMP file")
        return try file.bytes()
    }

    private static func check(_ file: SourceFile, megabytes: Int, kind: String) throws(MediaProblem) {
        guard file.count > megabytes * 1_000_000 else { return }
        throw .pastLimit("the file is past the limit of \(megabytes) MB for \(kind); save a smaller copy")
    }
}

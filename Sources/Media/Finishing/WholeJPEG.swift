import CJPEG
import MediaModel

extension Rendition.Recipe {
    /// A whole picture that cannot be copied is a still of its full size.
    func asMade(from format: FileFormat) -> Rendition.Recipe {
        guard case .whole(let size, let finish) = self, format != .jpeg || finish.watermark != nil else { return self }
        return .still(size: size, crop: nil, format: .jpeg, quality: Rendition.wholeQuality, finish: finish)
    }
}

/// A JPEG's picture data, less its metadata and whatever follows its end: previews, a gain map, a motion photo's video.
func bareJPEG(from bytes: Bytes) -> [UInt8]? {
    guard let segments = JPEGSegments(bytes) else { return nil }
    let head = bareHead(of: segments)
    let scans = bytes.dropFirst(segments.scanStart)
    let end = segments.endOfScans(in: bytes)
    let closed = head + scans.prefix(end.offset - segments.scanStart) + [0xff, 0xd9]
    if end.isMarked, gridsite_jpeg_has_bare_scans(closed, closed.count) != 0 { return closed }
    // Only a decoder can tell the picture from what lies among its scans, or after them with no end marker between.
    return transcribed(head + scans) ?? transcribed(closed)
}

/// What a decoder needs of all that comes before the first scan.
private func bareHead(of segments: JPEGSegments) -> [UInt8] {
    var head: [UInt8] = [0xff, 0xd8]
    // A decoder takes the colours for YCbCr wherever this segment is. The source's own may hold a thumbnail.
    if !segments.bodies(0xe0, labelled: "JFIF\0").isEmpty {
        head += JPEGSegments.segment(0xe0, label: "JFIF\0", [1, 1, 0, 0, 1, 0, 1, 0, 0])
    }
    for segment in segments.all where !segment.isMetadata {
        if segment.marker != 0xee {
            head += JPEGSegments.segment(segment.marker, label: "", segment.body)
        } else if let colourCoding = segment.body.after("Adobe")?.prefix(7) {
            head += JPEGSegments.segment(segment.marker, label: "Adobe", colourCoding)
        }
    }
    return head
}

/// The same picture, written anew without loss. Nil if libjpeg meets something that it cannot pass over.
private func transcribed(_ bytes: [UInt8]) -> [UInt8]? {
    var (start, count): (UnsafeMutablePointer<UInt8>?, UInt) = (nil, 0)
    defer { free(start) }
    guard gridsite_jpeg_transcribe(bytes, bytes.count, &start, &count) != 0 else { return nil }
    return Array(UnsafeBufferPointer(start: start, count: Int(count)))
}

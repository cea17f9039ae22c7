import CJPEG
import MediaModel

/// A picture whose lower part is lost is published only while this much of it is there.
private let leastSharePresent = 0.75

/// A JPEG that does not decode to planes, as libvips should have it.
///
/// A decoder fills in grey for the data that it lacks, and only warns, so that is measured here. Some
/// phones write every pixel and no end marker, so one is added.
func soundJPEG(_ bytes: [UInt8]) throws(MediaProblem) -> [UInt8] {
    guard let end = JPEGSegments(bytes[...])?.endOfScans(in: bytes[...]) else { throw .damaged }
    if !end.isMarked {
        var scans = bytes[..<end.offset]
        // What a failed copy left unwritten reads as zeros, which would decode as if they were data.
        let zeroCount = scans.reversed().prefix { $0 == 0 }.count
        if zeroCount >= 64 { scans.removeLast(zeroCount) }
        let closed = Array(scans) + [0xff, 0xd9]
        if gridsite_jpeg_share_present(closed, closed.count) == 1 { return closed }
        // A stray marker in the midst of a file is another flaw than a file that ends too soon.
        guard bytes[end.offset...].suffix(2) == [0xff, 0xd9] else { throw .damaged }
    }
    guard gridsite_jpeg_share_present(bytes, bytes.count) >= leastSharePresent else { throw .damaged }
    return bytes
}

import CWebP
import MediaModel

/// The only metadata that a rendition carries. It is written afresh, and never copied from the source.
struct Labels {
    /// Nil for sRGB.
    var profile: [UInt8]?
    var authorship: Authorship?
    var filing: Filing?
    /// Only a JPEG whose pixels were copied as they lay has another.
    var orientation = Orientation.upright
    /// A whole JPEG, which only a JPEG can carry.
    var gainMap: [UInt8]?

    var isEmpty: Bool {
        profile == nil && authorship == nil && filing == nil && gainMap == nil && orientation == .upright
    }

    /// A TIFF structure.
    private var exif: [UInt8]? {
        let turn = WrittenTag(Exif.Tag.orientation, .short, [UInt8](orientation.tag, width: 2))
        let tags = (orientation == .upright ? [] : [turn]) + (authorship?.exifTags ?? [])
        let photoTags = filing?.exifTags ?? []
        return tags.isEmpty && photoTags.isEmpty ? nil : WrittenTag.structure(of: tags, photoTags: photoTags)
    }

    var xmp: [UInt8]? {
        let directory = gainMap.map { GainMap.directory(mapLength: $0.count) }
        let descriptions = [authorship?.xmpDescription, filing?.xmpDescription, directory]
        return XMPPacket.bytes(of: descriptions.compactMap { $0 })
    }

    func added(toJPEG bare: [UInt8]) -> [UInt8] {
        guard !isEmpty else { return bare }
        var segments: [UInt8] = []
        if let exif { segments += JPEGSegments.segment(0xe1, label: JPEGSegments.exifLabel, exif) }
        if let xmp { segments += JPEGSegments.segment(0xe1, label: JPEGSegments.xmpLabel, xmp) }
        segments += profileSegments
        let (head, rest) = JPEGSegments.splitForMetadata(bare)
        guard let gainMap else { return head + segments + rest }
        segments += GainMap.isoAnnouncement
        let index = GainMap.index(after: head.count + segments.count, before: rest.count, mapLength: gainMap.count)
        return head + segments + index + rest + gainMap
    }

    /// libvips 8.14 gives every WebP an EXIF block of its own making, whatever it is told, which swells a small tile.
    func replacingThose(ofWebP bytes: [UInt8]) -> [UInt8]? {
        bytes.withUnsafeBufferPointer { buffer in
            var (input, output) = (WebPData(bytes: buffer.baseAddress, size: buffer.count), WebPData())
            guard let container = WebPMuxCreate(&input, 0) else { return nil }
            defer {
                WebPMuxDelete(container)
                WebPDataClear(&output)
            }
            WebPMuxDeleteChunk(container, "EXIF")
            guard Self.set("ICCP", to: profile, in: container), Self.set("XMP ", to: xmp, in: container),
                WebPMuxAssemble(container, &output) == WEBP_MUX_OK
            else { return nil }
            return Array(UnsafeBufferPointer(start: output.bytes, count: output.size))
        }
    }

    private static func set(_ type: String, to contents: [UInt8]?, in container: OpaquePointer) -> Bool {
        guard let contents else { return true }
        return contents.withUnsafeBufferPointer { buffer in
            var data = WebPData(bytes: buffer.baseAddress, size: buffer.count)
            return WebPMuxSetChunk(container, type, &data, 1) == WEBP_MUX_OK
        }
    }

    /// Each part has its number, and the count of parts.
    private var profileSegments: [UInt8] {
        guard let profile else { return [] }
        let partLength = 65_519
        let starts = stride(from: 0, to: profile.count, by: partLength).map { $0 }
        return starts.enumerated().flatMap { number, start in
            let counters = [UInt8(clamping: number + 1), UInt8(clamping: starts.count)]
            let part = profile[start...].prefix(partLength)
            return JPEGSegments.segment(0xe2, label: JPEGSegments.profileLabel, counters + part)
        }
    }
}

/// What `ffprobe -show_streams -show_format` prints, as far as it matters here.
struct VideoReport: Decodable {
    struct Stream: Decodable {
        struct SideData: Decodable {
            var rotation: Double?
        }

        var index: Int
        var codecType: String?
        var codecName: String?
        var codecTagString: String?
        var profile: String?
        var pixFmt: String?
        var width: Int?
        var height: Int?
        var sampleAspectRatio: String?
        var fieldOrder: String?
        var colorTransfer: String?
        var colorPrimaries: String?
        var colorSpace: String?
        var channels: Int?
        var sampleFmt: String?
        var disposition: [String: Int]?
        var sideDataList: [SideData]?
        var tags: [String: String]?

        /// The width of a pixel over its height.
        var pixelAspect: Double {
            let parts = sampleAspectRatio?.split(separator: ":").compactMap { Double($0) } ?? []
            return parts.count == 2 && (0.1...10).contains(parts[0] / parts[1]) ? parts[0] / parts[1] : 1
        }

        var isSideways: Bool {
            sideDataList?.contains { abs($0.rotation ?? 0).truncatingRemainder(dividingBy: 180).rounded() == 90 }
                == true
        }

        var isInterlaced: Bool { ["tt", "bb", "tb", "bt"].contains(fieldOrder) }
        var isHDR: Bool { ["smpte2084", "arib-std-b67"].contains(colorTransfer) }
    }

    struct Format: Decodable {
        var duration: String?
        var tags: [String: String]?
    }

    var streams: [Stream]
    var format: Format

    /// From each tag that holds some, in whichever spelling the container has for it.
    var keywords: [String] {
        let names = ["keywords", "com.apple.quicktime.keywords", "wm/category"]
        let lists = (format.tags ?? [:]).filter { names.contains($0.key.lowercased()) }.values
        return lists.sorted().flatMap { list in
            list.split { $0 == "," || $0 == ";" }.map(String.init)
        }
    }

    var xmpPacket: Bytes? { format.tags?["xmp"].map { Bytes($0.utf8) } }

    var xmp: XMP? { xmpPacket.flatMap { try? XMP($0) } }

    /// Cover art is a video stream too.
    var picture: Stream? { streams.first { $0.codecType == "video" && $0.disposition?["attached_pic"] != 1 } }

    /// Phones add tracks of spatial sound that ffmpeg may know by name, but cannot decode. Only a decoder tells the
    /// format of a track's samples.
    var sound: Stream? { streams.first { $0.codecType == "audio" && $0.sampleFmt != nil } }
}

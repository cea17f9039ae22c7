import Foundation
import MediaModel

extension VideoFile: Playable {
    /// A transcoded video fits in a square of this many pixels.
    private static let longestEdge = 1920

    /// A frame from a little way in, since many videos open on black.
    func poster() throws(RenderFailure) -> EncodedPicture {
        let frame = ["-map", "0:\(picture.index)", "-frames:v", "1", "-vf", filters(size: size, pixels: "rgb24")]
        let png = ["-c:v", "png", "-compression_level", "0", "-f", "image2pipe", "pipe:1"]
        // A video of a single frame has nothing after its start.
        for seek in [["-ss", String(format: "%.3f", min(1, (duration ?? 0) / 10))], []] {
            let output = try ffmpeg(seek + input.arguments + frame + png)
            if !output.isEmpty { return EncodedPicture(output, format: .png) }
        }
        throw .rejected(.undecodable(by: .ffmpeg))
    }

    /// H.264 and AAC in an MP4 that starts before it has all arrived. Only the picture and the sound are carried over:
    /// no tag, chapter, subtitle or data track, where positions are kept.
    func writePlayable(to path: String) throws(RenderFailure) {
        let copiesPicture = try rejecting(canCopyPicture)
        let tracks = pictureArguments(copying: copiesPicture) + (try rejecting(soundArguments))
        try MemoryBudget.videos.holding(copiesPicture ? 0 : memoryNeed) { () throws(RenderFailure) in
            _ = try ffmpeg(input.arguments + tracks + bareMP4(at: path), inBackground: true)
        }
    }

    private func pictureArguments(copying: Bool) -> [String] {
        let map = ["-map", "0:\(picture.index)"]
        // Camcorders keep positions and serial numbers in the stream's SEI messages, which are NAL units of type 6.
        let withoutMessages = ["-bsf:v", "filter_units=remove_types=6"]
        if copying { return map + ["-c:v", "copy", "-tag:v", "avc1"] + withoutMessages }
        let fitted = size.fitted(toLongEdge: Self.longestEdge)
        let even = PixelSize(width: max(2, fitted.width & ~1), height: max(2, fitted.height & ~1))
        // From version 7.1 on, ffmpeg names the colours as the frames do, whatever its options say.
        let naming = "setparams=color_primaries=bt709:color_trc=bt709:colorspace=bt709:range=tv"
        let chain = filters(size: even, pixels: "yuv420p") + "," + naming
        // x264's output depends on its number of threads, so that is not left to the machine.
        return map + [
            "-vf", chain, "-c:v", "libx264", "-preset", "veryfast", "-crf", "22",
            "-threads", "4", "-flags:v", "+bitexact", "-colorspace", "bt709", "-color_primaries", "bt709",
            "-color_trc", "bt709", "-color_range", "tv", "-fps_mode", "vfr",
        ]
    }

    private func soundArguments() throws(MediaProblem) -> [String] {
        guard let sound = report.sound else { return [] }
        let map = ["-map", "0:\(sound.index)"]
        if try canCopy(sound: sound) { return map + ["-c:a", "copy"] }
        return map + ["-c:a", "aac", "-ac", "2", "-ar", "48000", "-flags:a", "+bitexact"]
    }

    /// ffmpeg turns the frames upright before these run.
    private func filters(size: PixelSize, pixels: String) -> String {
        let deinterlace = picture.isInterlaced ? ["yadif"] : []
        var scale =
            "scale=\(size.width):\(size.height):out_color_matrix=bt709:out_range=\(pixels == "rgb24" ? "pc" : "tv")"
        // Where a video does not name its colours, ffmpeg takes those of old television, and browsers those of HD.
        if picture.colorSpace == nil, !picture.isHDR, picture.height ?? 0 >= 720 { scale += ":in_color_matrix=bt709" }
        return (deinterlace + (picture.isHDR ? toneMap : []) + [scale, "setsar=1", "format=\(pixels)"])
            .joined(separator: ",")
    }

    /// The filters that turn HDR into ordinary video.
    private var toneMap: [String] {
        // zscale refuses frames whose colours are not fully tagged, and nearly all HDR is BT.2020.
        let primaries = picture.colorPrimaries == nil ? "bt2020" : "auto"
        let matrix = picture.colorSpace == nil ? "bt2020nc" : "auto"
        let withZimg = [
            "zscale=t=linear:npl=100", "format=gbrpf32le", "zscale=p=bt709", "tonemap=hable:desat=0",
            "zscale=t=bt709:m=bt709:r=tv",
        ]
        let byItself = ["scale=out_transfer=bt709:out_primaries=bt709:out_color_matrix=bt709:intent=perceptual"]
        let mapping = Tool.ffmpegMapsTonesByItself ? byItself : withZimg
        return ["setparams=color_primaries=\(primaries):colorspace=\(matrix)"] + mapping + ["format=yuv420p"]
    }

    /// About what ffmpeg holds while it decodes this video and encodes it again.
    private var memoryNeed: Int { 100_000_000 + 100 * size.pixelCount }

    private func ffmpeg(_ arguments: [String], inBackground: Bool = false) throws(RenderFailure) -> [UInt8] {
        try input.ffmpeg(arguments, memoryNeed: memoryNeed, inBackground: inBackground)
    }
}

import Foundation
import MediaModel

extension VideoFile {
    /// A transcoded video fits in a square of this many pixels.
    private static let longestEdge = 1920

    /// A frame as a PNG, from a little way in, since many videos open on black.
    func poster() throws(RenderFailure) -> [UInt8] {
        let frame = ["-map", "0:\(picture.index)", "-frames:v", "1", "-vf", filters(size: size, pixels: "rgb24")]
        let png = ["-c:v", "png", "-compression_level", "0", "-f", "image2pipe", "pipe:1"]
        // A video of a single frame has nothing after its start.
        for seek in [["-ss", String(format: "%.3f", min(1, (duration ?? 0) / 10))], []] {
            let output = try ffmpeg(seek + input.arguments + frame + png)
            if !output.isEmpty { return output }
        }
        throw .rejected(.undecodable(by: .ffmpeg))
    }

    /// H.264 and AAC in an MP4 that starts before it has all arrived. Only the picture and the sound are carried over:
    /// no tag, chapter, subtitle or data track, where positions are kept.
    func writePlayable(to path: String) throws(RenderFailure) {
        let container = [
            "-map_metadata", "-1", "-map_chapters", "-1", "-fflags", "+bitexact", "-movflags", "+faststart",
            "-f", "mp4", "-y", "file:\(path)",
        ]
        let arguments = input.arguments + pictureArguments + soundArguments + container
        try MemoryBudget.videos.holding(pictureAlreadyPlays ? 0 : memoryNeed) { () throws(RenderFailure) in
            _ = try ffmpeg(arguments, inBackground: true)
        }
    }

    private var pictureAlreadyPlays: Bool {
        // The other containers may lack the times at which frames are shown, which an MP4 needs.
        ["mov", "matroska", "mpegts", "flv"].contains(input.demuxer) && picture.codecName == "h264"
            && ["Baseline", "Constrained Baseline", "Main", "High"].contains(picture.profile)
            && ["yuv420p", "yuvj420p"].contains(picture.pixFmt) && !picture.isInterlaced && !picture.isHDR
            && picture.pixelAspect == 1 && size.longEdge <= 4096
    }

    private var pictureArguments: [String] {
        let map = ["-map", "0:\(picture.index)"]
        // Camcorders keep positions and serial numbers in the stream's SEI messages, which are NAL units of type 6.
        let withoutMessages = ["-bsf:v", "filter_units=remove_types=6"]
        if pictureAlreadyPlays { return map + ["-c:v", "copy", "-tag:v", "avc1"] + withoutMessages }
        let fitted = size.fitted(toLongEdge: Self.longestEdge)
        let even = PixelSize(width: max(2, fitted.width & ~1), height: max(2, fitted.height & ~1))
        // x264's output depends on its number of threads, so that is not left to the machine.
        return map + [
            "-vf", filters(size: even, pixels: "yuv420p"), "-c:v", "libx264", "-preset", "veryfast", "-crf", "22",
            "-threads", "4", "-flags:v", "+bitexact", "-colorspace", "bt709", "-color_primaries", "bt709",
            "-color_trc", "bt709", "-color_range", "tv", "-fps_mode", "vfr",
        ]
    }

    private var soundArguments: [String] {
        guard let sound = report.sound else { return [] }
        let plays = sound.codecName == "aac" && ["LC", "HE-AAC"].contains(sound.profile) && sound.channels ?? 0 <= 2
        return ["-map", "0:\(sound.index)"]
            + (plays ? ["-c:a", "copy"] : ["-c:a", "aac", "-ac", "2", "-ar", "48000", "-flags:a", "+bitexact"])
    }

    /// ffmpeg turns the frames upright before these run.
    private func filters(size: PixelSize, pixels: String) -> String {
        let deinterlace = picture.isInterlaced ? ["yadif"] : []
        // zscale refuses frames whose colours are not fully tagged, and nearly all HDR is BT.2020.
        let primaries = picture.colorPrimaries == nil ? "bt2020" : "auto"
        let matrix = picture.colorSpace == nil ? "bt2020nc" : "auto"
        let toneMap = [
            "setparams=color_primaries=\(primaries):colorspace=\(matrix)",
            "zscale=t=linear:npl=100", "format=gbrpf32le", "zscale=p=bt709", "tonemap=hable:desat=0",
            "zscale=t=bt709:m=bt709:r=tv", "format=yuv420p",
        ]
        let scale =
            "scale=\(size.width):\(size.height):out_color_matrix=bt709:out_range=\(pixels == "rgb24" ? "pc" : "tv")"
        return (deinterlace + (picture.isHDR ? toneMap : []) + [scale, "setsar=1", "format=\(pixels)"])
            .joined(separator: ",")
    }

    /// About what ffmpeg holds while it decodes this video and encodes it again.
    private var memoryNeed: Int { 100_000_000 + 100 * size.pixelCount }

    private func ffmpeg(_ arguments: [String], inBackground: Bool = false) throws(RenderFailure) -> [UInt8] {
        let run = try rejecting { () throws(MediaProblem) in
            try FFmpegRun(.ffmpeg, arguments, reading: input, memoryNeed: memoryNeed, inBackground: inBackground)
        }
        if let fault = run.faultOfTheDisk {
            throw .cannotWrite("ffmpeg could not write a video to the cache: \(fault)")
        }
        return try rejecting(run.checkedOutput)
    }
}

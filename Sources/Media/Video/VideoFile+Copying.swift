import Foundation
import MediaModel

/// Whether a track can be published as it is. Copying is fast and loses nothing, but it also carries
/// what a player would not show.
extension VideoFile {
    /// An encoder's run-in is this many packets of sound at most, a tenth of a second.
    private static let mostRunInPackets = 5

    func canCopyPicture() throws(MediaProblem) -> Bool {
        // The other containers may lack the times at which frames are shown, which an MP4 needs.
        guard ["mov", "matroska", "mpegts", "flv"].contains(input.demuxer), picture.codecName == "h264",
            ["Baseline", "Constrained Baseline", "Main", "High"].contains(picture.profile),
            ["yuv420p", "yuvj420p"].contains(picture.pixFmt), !picture.isInterlaced, !picture.isHDR,
            picture.pixelAspect == 1, size.longEdge <= 4096
        else { return false }
        let flags = try input.packetFlags(of: picture)
        // Trimming without encoding keeps the frames back to the last key frame, and marks them as discarded.
        guard !flags.contains(where: { $0.contains("D") }) else { return false }
        // In an open group of pictures a key frame is no fresh start, and Chromium cannot seek to it.
        return try input.freshStartCount(of: picture) >= flags.count { $0.contains("K") }
    }

    func canCopy(sound: VideoReport.Stream) throws(MediaProblem) -> Bool {
        guard sound.codecName == "aac", ["LC", "HE-AAC"].contains(sound.profile), sound.channels ?? 0 <= 2 else {
            return false
        }
        return try input.packetFlags(of: sound).count { $0.contains("D") } <= Self.mostRunInPackets
    }
}

extension VideoInput {
    /// For each packet: K for a key frame, and D for one that an edit list cuts away.
    fileprivate func packetFlags(of stream: VideoReport.Stream) throws(MediaProblem) -> [String] {
        let options = ["-select_streams", String(stream.index), "-show_entries", "packet=flags", "-of", "csv=p=0"]
        return try lines(of: .ffprobe, options + arguments).map { String($0.prefix { $0 != "," }) }
    }

    /// H.264's IDR frames, which are NAL units of type 5.
    fileprivate func freshStartCount(of stream: VideoReport.Stream) throws(MediaProblem) -> Int {
        let listing = ["-map", "0:\(stream.index)", "-c", "copy", "-bsf:v", "filter_units=pass_types=5"]
        return try lines(of: .ffmpeg, arguments + listing + ["-f", "framecrc", "pipe:1"]).count { $0.hasPrefix("0,") }
    }

    private func lines(of tool: Tool, _ arguments: [String]) throws(MediaProblem) -> [Substring] {
        let output = try FFmpegRun(tool, arguments, reading: self, memoryNeed: Self.memoryToRead).checkedOutput()
        return String(decoding: output, as: UTF8.self).split(separator: "\n")
    }
}

import MediaModel

/// A video or a recording, which ffmpeg reads.
protocol Playable {
    init(_ input: VideoInput) throws(MediaProblem)
    /// The picture that stands for it.
    func poster() throws(RenderFailure) -> EncodedPicture
    func writePlayable(to path: String) throws(RenderFailure)
}

extension Playable {
    /// The end of ffmpeg's arguments for an MP4 that starts before it has all arrived, and has no tag or chapter.
    func bareMP4(at path: String) -> [String] {
        [
            "-map_metadata", "-1", "-map_chapters", "-1", "-fflags", "+bitexact", "-movflags", "+faststart",
            "-f", "mp4", "-y", "file:\(path)",
        ]
    }
}

extension VideoInput {
    func ffmpeg(_ arguments: [String], memoryNeed: Int, inBackground: Bool) throws(RenderFailure) -> [UInt8] {
        let run = try rejecting { () throws(MediaProblem) in
            try FFmpegRun(.ffmpeg, arguments, reading: self, memoryNeed: memoryNeed, inBackground: inBackground)
        }
        if let fault = run.faultOfTheDisk {
            throw .cannotWrite("ffmpeg could not write a video to the cache: \(fault)")
        }
        return try rejecting(run.checkedOutput)
    }
}

extension ProbedFile {
    func verified<File: Playable>(as type: File.Type, demuxer: String) throws(RenderFailure) -> File {
        try verifyHash()
        let input = VideoInput(path: file.path, demuxer: demuxer)
        return try watching { () throws(RenderFailure) in
            try rejecting { () throws(MediaProblem) in try File(input) }
        }
    }
}

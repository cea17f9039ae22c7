import MediaModel

extension VideoInput {
    /// In a tag, in XMP, in the telemetry track of an action camera, or in a drone's subtitles.
    /// It throws only for a fault of the machine or its tools.
    func position(given report: VideoReport) throws(MediaProblem) -> PositionFinding {
        if report.declaresPosition { return .present }
        var finding = PositionFinding.absent
        for stream in report.streams where stream.isSubtitles && finding != .present {
            finding = finding.or(try position(inSubtitles: stream))
        }
        return finding
    }

    private func position(inSubtitles stream: VideoReport.Stream) throws(MediaProblem) -> PositionFinding {
        if stream.isDrawnSubtitles { return .unreadable("its subtitles are pictures") }
        do {
            return PositionFinding(isPresent: WrittenPosition.isInTelemetry(try contents(of: stream)[...]))
        } catch .unreadable {
            return .unreadable("its subtitles are damaged")
        }
    }
}

extension VideoReport {
    fileprivate var declaresPosition: Bool {
        let tagNames = ([format.tags] + streams.map(\.tags)).flatMap { ($0 ?? [:]).keys }
        if tagNames.contains(where: { $0.lowercased().contains("location") }) { return true }
        if streams.contains(where: { ["gpmd", "camm", "djmd"].contains($0.codecTagString) }) { return true }
        guard let xmpPacket else { return false }
        return xmp?.carriesPosition ?? WrittenPosition.isInXMP(xmpPacket)
    }
}

extension VideoReport.Stream {
    /// ffprobe calls some text tracks data.
    fileprivate var isSubtitles: Bool { codecType == "subtitle" || ["text", "tx3g"].contains(codecTagString) }

    fileprivate var isDrawnSubtitles: Bool {
        ["dvd_subtitle", "dvb_subtitle", "hdmv_pgs_subtitle", "xsub"].contains(codecName)
    }
}

import MediaModel

extension MediaProblem {
    static let empty = unreadable("the file is empty; copy it again, or remove it")
    static let unknownFormat = unreadable(
        "the file is not a picture or video in a format that gridsite reads; save it as JPEG, PNG or MP4")
    static let damaged = unreadable("the file is damaged or cut short; copy it again, or remove it")
    static let noHEIFCodec = missingTool(
        "this machine's libvips cannot decode HEIC or AVIF pictures; install libheif with its decoders "
            + "(Debian 12: libheif1; later Debian and Ubuntu: libheif-plugin-libde265 and libheif-plugin-dav1d; "
            + "Homebrew: libheif)")
    static let noFFmpeg = missingTool(
        "videos need the programs ffmpeg and ffprobe; install the package ffmpeg (apt install ffmpeg, or "
            + "brew install ffmpeg)")
}

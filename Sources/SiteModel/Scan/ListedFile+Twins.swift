import Foundation

private let liveStillEndings: Set = ["heic", "heif", "hif", "jpg", "jpeg"]

extension ListedFile {
    /// The other halves of what, by its name, may be a Live Photo.
    var twins: [ListedFile] {
        guard folder.hasVideos else { return [] }
        if liveStillEndings.contains(fileExtension) { return folder.motions(ofStillWithStem: stem) }
        let stills = folder.contents.entries[position].stemsOfLiveStill.flatMap(folder.files(withStem:))
        return stills.filter { liveStillEndings.contains($0.fileExtension) }
    }
}

extension FileEntry {
    /// What its still may be called, if it is a Live Photo's video. Downloaders name one
    /// `IMG_1.MOV`, `IMG_1_HEVC.MOV` or `IMG_1.HEIC.MOV`.
    var stemsOfLiveStill: [String] {
        guard fileExtension == "mov" || fileExtension == "mp4" else { return [] }
        let (inner, ending) = splitExtension(of: stem)
        if liveStillEndings.contains(ending) { return [stem, inner] }
        let unmarked = stem.replacingOccurrences(of: "_hevc", with: "")
        return unmarked == stem ? [stem] : [stem, unmarked]
    }
}

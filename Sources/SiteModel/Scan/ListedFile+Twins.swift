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

    /// The RAW files of a picture, or the pictures of a RAW file.
    var rawPartners: [ListedFile] {
        guard kind == .picture || kind == .raw else { return [] }
        let otherKind: FileKind = kind == .raw ? .picture : .raw
        let namesakes = stem.hasPrefix("pxl_") ? filesOfPixelShot : folder.files(withStem: stem)
        return namesakes.filter { $0.kind == otherKind }
    }

    /// A Pixel's names for one shot agree only up to the first dot: `PXL_1.RAW-01.COVER.jpg` and
    /// `PXL_1.RAW-02.ORIGINAL.dng`.
    private var filesOfPixelShot: [ListedFile] {
        func shot(of stem: String) -> Substring { stem.prefix { $0 != "." } }
        let own = shot(of: stem)
        let entries = folder.contents.entries
        var nearby = entries.indices
        // Other folders are in order, so there the names that start alike are neighbours.
        if !folder.place.isIgnored {
            let isOther = { (entry: FileEntry) in !entry.stem.utf8.starts(with: own.utf8) }
            let before = entries[..<position].lastIndex(where: isOther) ?? -1
            nearby = before + 1..<(entries[position...].firstIndex(where: isOther) ?? entries.count)
        }
        let positions = nearby.filter { entries[$0].stem.utf8.starts(with: own.utf8) }
        return positions.map { ListedFile(folder: folder, position: $0) }.filter { shot(of: $0.stem) == own }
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

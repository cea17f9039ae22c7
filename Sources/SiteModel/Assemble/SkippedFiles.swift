/// How many files were left out because they are no picture, by extension in lower case.
func skippedFiles(behind gate: Gate, catalog: MediaCatalog) -> [String: Int] {
    let settingsFiles = Configuration.fileNames + ForeignSettings.fileNames
    func isSkipped(_ file: ListedFile) -> Bool {
        if settingsFiles.contains(file.name.folded) || catalog.hasUsed(file) { return false }
        if file.kind == .xmp, !file.owners.files.isEmpty { return false }
        // A RAW file whose JPEG is beside it has not been left out.
        let namesakes = file.kind == .raw ? file.folder.files(withStem: file.stem) : []
        if namesakes.contains(where: { $0.kind == .picture }) { return false }
        return (try? gate.clear(file, for: file.folder)) != nil
    }
    var counts: [String: Int] = [:]
    for folder in gate.openFolders {
        let candidates = folder.files { $0.kind == .raw || $0.kind == .xmp || $0.kind == .other }
        for file in candidates where isSkipped(file) {
            counts[file.fileExtension.isEmpty ? "other" : file.fileExtension, default: 0] += 1
        }
    }
    return counts
}

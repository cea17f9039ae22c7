/// Refuses an export of Google Photos or iCloud that is still in its archives, and would give a site without pictures.
func refusePackedExports(gate: Gate, catalog: MediaCatalog) {
    let archives = gate.openFolders.flatMap { $0.files(where: \.isPackedExport) }
    guard let archive = archives.first(where: { !gate.isHiddenByName($0) && !catalog.isNamed($0) }) else { return }
    // People often leave the archives beside what they have unpacked.
    let hasExport = gate.content.all.contains { $0.takeout.role != nil || !$0.iCloud.files.isEmpty }
    let nearby = gate.content.tree.withDescendants(archive.folder)
    let hasPictures = nearby.contains { $0.contents.entries.contains(where: \.kind.isPictureOrRaw) }
    guard !hasExport, !hasPictures else { return }
    catalog.reporter.error(
        at: archive.location, "gridsite does not look inside this archive, so none of its photos would be published",
        remedy: "unpack it, and any others of this export, into one folder; or list it under ignore:")
}

extension FileEntry {
    /// Google's are called `takeout-20240101T000000Z-001.zip`, and Apple's `iCloud Photos Part 1 of 2.zip`.
    fileprivate var isPackedExport: Bool {
        guard kind == .other, ["zip", "tgz", "gz", "tar"].contains(fileExtension) else { return false }
        return ["takeout", "icloud photos", "icloud fotos"].contains(where: stem.hasPrefix)
    }
}

import MediaModel

/// Finds the pages of a PDF or a TIFF.
func probeDocument(_ file: SourceFile, start: Bytes) throws(MediaProblem) -> AssetFacts {
    if FileFormat(start: start) == .tiff { return AssetFacts(parts: try pages(ofTIFF: file)) }
    guard start.mentions("%PDF-") else {
        throw .unreadable("the file is neither a PDF nor a TIFF; save it as a PDF, or offer it under downloads")
    }
    return try PDFFile(path: file.path).facts(digest: try file.digest())
}

private func pages(ofTIFF file: SourceFile) throws(MediaProblem) -> [MediaFacts] {
    // Each page may have a preview.
    let numbers = TIFFLayout.fullPages(in: file, among: 2 * MediaLimits.pages + 2)
    try MediaLimits.check(pageCount: numbers.count)
    var pages: [MediaFacts] = []
    for number in numbers {
        let picture = try OpenPicture(EncodedPicture(streaming: file, format: .tiff, page: number))
        var facts = try MediaFacts(of: picture.header, digest: picture.digest, codePage: .western)
        facts.page = number
        pages.append(facts)
    }
    return pages
}

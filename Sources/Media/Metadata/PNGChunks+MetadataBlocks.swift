import MediaModel

extension PNGChunks {
    /// Of all that libvips passes over.
    func metadataBlocks(in codePage: CodePage) -> [MetadataBlock] {
        let xmp = text("XML:com.adobe.xmp", "Raw profile type xmp").flatMap { try? XMP($0.text) }
        let iptc = text("Raw profile type iptc").flatMap { IPTC($0.text) }
        let exif = text("eXIf", "Raw profile type exif", "Raw profile type APP1").flatMap { Exif($0.text) }
        let blocks = [xmp?.metadataBlock, iptc?.metadataBlock(in: codePage), exif?.metadataBlock(in: codePage)]
        return blocks.compactMap { $0?.withoutTags } + [ownBlock]
    }

    /// The keywords that PNG itself defines.
    private var ownBlock: MetadataBlock {
        // Its text is meant to be Latin-1, and is often UTF-8.
        var reader = TextReader(.western)
        func written(_ keyword: String) -> String? { reader.text(text(keyword)?.text) }
        var said = MetadataBlock()
        said.texts[.title] = [written("Title")]
        said.texts[.caption] = [written("Description")]
        said.texts[.creator] = [written("Author")]
        said.texts[.copyright] = [written("Copyright")]
        said.dateTaken = written("exif:DateTimeOriginal").flatMap(CalendarDate.init(embedded:))
        said.fileDate = written("Creation Time").flatMap { CalendarDate(mailStyle: $0) ?? CalendarDate(embedded: $0) }
        said.position = Position { written("exif:" + $0) }
        return said
    }
}

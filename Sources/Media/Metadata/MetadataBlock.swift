import MediaModel

/// What one block of metadata says, as it stands there. In each list the preferred field comes first.
struct MetadataBlock {
    var titles: [String?] = []
    var captions: [String?] = []
    var alts: [String?] = []
    var translations: [String: EmbeddedMetadata.Translation] = [:]
    var keywords: [String] = []
    /// Keywords that can exclude a picture, and are no tags. Levels have `|` between them.
    var keywordPaths: [String] = []
    /// The moment that the camera recorded.
    var dateTaken: CalendarDate?
    /// When the subject was created or digitized, which an editor may have written.
    var dateCreated: CalendarDate?
    var fileDate: CalendarDate?
    var camera = CameraDescription()
    var creator: String?
    var creditLine: String?
    var copyright: String?
    var license: String?
    var rating: Int?
    var faces: EmbeddedMetadata.Faces?
    var sphere: Sphere?
    var people: [String] = []
    var locations: [Location] = []
    var position: Position?
    var hasUnappliedCrop = false
    var hasLegacyText = false

    /// For a block whose keywords release 0.1.0 never published: an upgrade must not publish them.
    var withoutTags: MetadataBlock {
        var metadataBlock = self
        metadataBlock.keywordPaths += keywords
        metadataBlock.keywords = []
        return metadataBlock
    }
}

extension EmbeddedMetadata {
    /// Field by field, from the first block that says something. The moment of taking wins over any
    /// date of creation.
    init(_ blocks: [MetadataBlock]) {
        self.init()
        // Editors copy some of EXIF's fields to XMP and add others, so neither is complete.
        let equipment = blocks.reduce(CameraDescription()) { $0.falling(backOn: $1.camera) }
        brand = equipment.brand?.lowercased()
        camera = equipment.equipment
        exposure = equipment.exposure

        takeTexts(from: blocks, stock: StockText(camera: equipment))
        takeKeywords(from: blocks)

        let taken = blocks.compactMap(\.dateTaken)
        // A copy of the moment may lack its fraction of a second.
        let exact = taken.filter { $0.secondsSince1970 == taken.first?.secondsSince1970 }.max()
        date = exact ?? blocks.lazy.compactMap(\.dateCreated).first
        fileDate = blocks.lazy.compactMap(\.fileDate).first
        rating = blocks.lazy.compactMap(\.rating).first
        faces = blocks.lazy.compactMap(\.faces).first
        people = People.names(among: blocks.flatMap(\.people))
        otherNames = People.names(inKeywordPaths: keywordPaths)
        sphere = blocks.lazy.compactMap(\.sphere).first
        let location = Location(joining: blocks.flatMap(\.locations))
        (place, placeWithState) = (location?.wording, location?.wordingWithState)
        let positions = blocks.compactMap(\.position)
        position = positions.first.map { positions.reduce($0) { $0.settled(by: $1) } }
        hasUnappliedCrop = blocks.contains(where: \.hasUnappliedCrop)
        hasLegacyText = blocks.contains(where: \.hasLegacyText)
    }

    private mutating func takeTexts(from blocks: [MetadataBlock], stock: StockText) {
        title = stock.firstLine(of: blocks.flatMap(\.titles))
        caption = stock.firstParagraph(of: blocks.flatMap(\.captions))
        alt = stock.firstLine(of: blocks.flatMap(\.alts))
        for (language, written) in blocks.first(where: { !$0.translations.isEmpty })?.translations ?? [:] {
            var translation = Translation()
            translation.title = stock.firstLine(of: [written.title])
            translation.caption = stock.firstParagraph(of: [written.caption])
            translation.alt = stock.firstLine(of: [written.alt])
            translations[language] = translation
        }
        credit = stock.firstCredit(of: blocks.flatMap { [$0.creator, $0.creditLine, $0.copyright] })
        creator = stock.firstCredit(of: blocks.map(\.creator))
        copyright = stock.firstCredit(of: blocks.map(\.copyright))
        license = blocks.lazy.compactMap { EmbeddedText.webAddress($0.license) }.first
    }

    private mutating func takeKeywords(from blocks: [MetadataBlock]) {
        let lists = blocks.map { $0.keywords.flatMap(Geotags.removed(fromKeyword:)).compactMap(EmbeddedText.line) }
        let paths = blocks.flatMap { $0.keywords + $0.keywordPaths } + lists.joined()
        keywordPaths = paths.compactMap(Self.trimmedPath).distinct

        let bookkeeping = Bookkeeping(among: blocks.flatMap(\.keywordPaths).compactMap(Self.trimmedPath))
        tags = (lists.first { !$0.isEmpty } ?? []).filter { !bookkeeping.contains($0) }.distinct
    }

    private static func trimmedPath(_ path: String) -> String? {
        let levels = path.split(separator: "|").compactMap { EmbeddedText.line(String($0)) }
        return levels.isEmpty ? nil : levels.joined(separator: "|")
    }
}

extension [String] {
    fileprivate var distinct: [String] {
        var seen = Set<String>()
        return filter { seen.insert($0).inserted }
    }
}

import MediaModel

extension XMP {
    private static let title = Namespace.dublinCore + "title"
    private static let caption = Namespace.dublinCore + "description"
    private static let alt = Namespace.iptcCore + "AltTextAccessibility"

    var metadataBlock: MetadataBlock {
        var said = MetadataBlock()
        said.titles = [text(Self.title)]
        said.captions = [Self.caption, Namespace.tiff + "ImageDescription", Namespace.photoshop + "Headline"].map(text)
        said.alts = [text(Self.alt)]
        said.translations = translations
        said.keywords = texts(Namespace.dublinCore + "subject")
        said.keywordPaths = keywordPaths
        said.dateTaken = date(Namespace.exif + "DateTimeOriginal")
        said.dateCreated = date(Namespace.photoshop + "DateCreated", Namespace.dynamicMedia + "shotDate")
        said.fileDate = date(
            Namespace.exif + "DateTimeDigitized", Namespace.basic + "CreateDate", Namespace.dublinCore + "date")
        said.camera = camera
        said.creator = texts(Namespace.dublinCore + "creator").compactMap(EmbeddedText.line).joined(separator: ", ")
        said.creditLine = text(Namespace.photoshop + "Credit")
        said.copyright = text(Namespace.dublinCore + "rights")
        said.license = text(Namespace.rights + "WebStatement") ?? text(Namespace.creativeCommons + "license")
        said.rating = rating
        said.faces = faces
        said.sphere = sphere
        said.people = people
        said.locations = locations
        said.position = position
        said.hasUnappliedCrop = hasCameraRawCrop
        return said
    }

    var asSidecar: SidecarFacts {
        var facts = SidecarFacts(metadata: EmbeddedMetadata([metadataBlock]))
        // A sidecar may name only the lens, which alone must not replace what the picture says of its camera.
        if camera.body == nil { facts.metadata.camera = nil }
        // An export has its history too, so only in a sidecar does it tell of what was not applied.
        if hasDarktableCrop { facts.metadata.hasUnappliedCrop = true }
        if let tag = number(Namespace.tiff + "Orientation").flatMap(Int.init(exactly:)), (1...8).contains(tag) {
            facts.orientation = Orientation(tag: tag)
        }
        let original = text(Namespace.cameraRaw + "RawFileName")?.split(separator: ".").dropFirst().last
        facts.intendedEnding = (text(Namespace.photoshop + "SidecarForExtension") ?? original.map(String.init))?
            .lowercased()
        return facts
    }

    private var translations: [String: EmbeddedMetadata.Translation] {
        typealias Part = WritableKeyPath<EmbeddedMetadata.Translation, String?>
        var translations: [String: EmbeddedMetadata.Translation] = [:]
        for (key, part) in [(Self.title, \.title), (Self.caption, \.caption), (Self.alt, \.alt)] as [(String, Part)] {
            for value in values(key) {
                guard let language = value.language, language != "x-default" else { continue }
                translations[language, default: EmbeddedMetadata.Translation()][keyPath: part] = value.text
            }
        }
        return translations
    }

    private func date(_ keys: String...) -> CalendarDate? {
        keys.lazy.compactMap { text($0).flatMap(CalendarDate.init(embedded:)) }.first
    }

    private var rating: Int? {
        // digiKam and Lightroom flag a reject apart from its stars.
        let isFlagged = number(Namespace.digiKam + "PickLabel") == 1 || number(Namespace.dynamicMedia + "pick") == -1
        if isFlagged { return -1 }
        let percent = number(Namespace.microsoft + "/Rating") ?? number(Namespace.microsoft + "Rating")
        return Rating.stars(number(Namespace.basic + "Rating")) ?? Rating.stars(percent: percent)
    }

    private var camera: CameraDescription {
        let speeds = [
            Namespace.exif + "ISOSpeedRatings", Namespace.newerExif + "PhotographicSensitivity",
            Namespace.exif + "RecommendedExposureIndex", Namespace.newerExif + "RecommendedExposureIndex",
        ]
        return CameraDescription(
            make: text(Namespace.tiff + "Make"), model: text(Namespace.tiff + "Model"),
            lens: text(Namespace.newerExif + "LensModel") ?? text(Namespace.auxiliary + "Lens"),
            focalLength: number(Namespace.exif + "FocalLength"), aperture: number(Namespace.exif + "FNumber"),
            seconds: number(Namespace.exif + "ExposureTime"),
            iso: CameraDescription.iso(among: speeds.map { text($0).flatMap { Int($0) } }))
    }

    /// Lightroom and Camera Raw say so when they have applied their settings to an export.
    private var hasCameraRawCrop: Bool {
        guard flag(Namespace.cameraRaw + "HasCrop") == true else { return false }
        guard flag(Namespace.cameraRaw + "AlreadyApplied") != true else { return false }
        let whole = [("Left", 0.0), ("Top", 0), ("Right", 1), ("Bottom", 1), ("Angle", 0)]
        return whole.contains { edge, uncropped in number(Namespace.cameraRaw + "Crop" + edge) ?? uncropped != uncropped
        }
    }

    private var hasDarktableCrop: Bool {
        guard let history = structures.first(where: { $0.namespace + $0.name == Namespace.darktable + "history" })
        else { return false }
        let steps = history.selfAndDescendants.filter { $0.member("operation") != nil }
        let applied = steps.prefix(max(0, text(Namespace.darktable + "history_end").flatMap { Int($0) } ?? .max))
        return applied.last { ["crop", "clipping"].contains($0.member("operation")) }?.member("enabled") == "1"
    }
}

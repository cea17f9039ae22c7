import MediaModel

extension XMP {
    /// The properties that hold each text, the preferred one first.
    private static let textKeys: [RecordedText: [String]] = [
        .title: [Namespace.dublinCore + "title"],
        .caption: [
            Namespace.dublinCore + "description", Namespace.tiff + "ImageDescription", Namespace.photoshop + "Headline",
        ],
        .alt: [Namespace.iptcCore + "AltTextAccessibility"],
        .credit: [Namespace.photoshop + "Credit"],
        .copyright: [Namespace.dublinCore + "rights"],
        .license: [Namespace.rights + "WebStatement", Namespace.creativeCommons + "license"],
    ]
    private static let takenKeys = [Namespace.exif + "DateTimeOriginal"]
    private static let createdKeys = [Namespace.photoshop + "DateCreated", Namespace.dynamicMedia + "shotDate"]
    private static let fileDateKeys = [
        Namespace.exif + "DateTimeDigitized", Namespace.basic + "CreateDate", Namespace.dublinCore + "date",
    ]

    var metadataBlock: MetadataBlock {
        var said = MetadataBlock()
        said.texts = Self.textKeys.mapValues { $0.map(text) }
        let creators = texts(Namespace.dublinCore + "creator").compactMap(EmbeddedText.line)
        said.texts[.creator] = [creators.joined(separator: ", ")]
        said.translations = translations
        said.keywords = texts(Namespace.dublinCore + "subject")
        said.keywordPaths = keywordPaths
        said.dateTaken = reading(Self.takenKeys)?.date
        said.dateCreated = reading(Self.createdKeys)?.date
        said.fileDate = reading(Self.fileDateKeys)?.date
        said.zoneOffset = reading(Self.takenKeys + Self.createdKeys)?.zoneOffset
        said.camera = camera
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
        if camera.body == nil { facts.metadata.texts[.camera] = nil }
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

    private var translations: [String: [RecordedText: String]] {
        var translations: [String: [RecordedText: String]] = [:]
        for (text, keys) in Self.textKeys where text.isTranslated {
            for value in values(keys[0]) {
                guard let language = value.language, language != "x-default" else { continue }
                translations[language, default: [:]][text] = value.text
            }
        }
        return translations
    }

    private func reading(_ keys: [String]) -> ClockReading? {
        keys.lazy.compactMap(text).compactMap { written in
            CalendarDate(embedded: written).map { ClockReading($0, zoneOffset: zoneOffset(endingIn: written)) }
        }.first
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

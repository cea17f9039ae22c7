import Foundation
import MediaModel

/// Tells what a person wrote from what a camera or a program filled in.
enum EmbeddedText {
    /// Trimmed, with `\n` between lines and no other control character. Nil if nothing is left.
    static func paragraph(_ text: String?) -> String? {
        guard let text else { return nil }
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { line in
            String(line.unicodeScalars.map { $0.properties.generalCategory == .control ? " " : Character($0) })
                .trimmingCharacters(in: .whitespaces)
        }
        let joined = lines.joined(separator: "\n").trimmingCharacters(in: .newlines)
        return joined.isEmpty ? nil : joined
    }

    static func line(_ text: String?) -> String? {
        guard let text else { return nil }
        let words = text.split { $0.isWhitespace || $0.asciiValue.map { $0 < 32 || $0 == 127 } == true }
        return words.isEmpty ? nil : words.joined(separator: " ")
    }

    private static let makers: Set<String> = [
        "agfa", "benq", "canon", "casio", "exif", "fujifilm", "hp", "kodak", "konica", "lg", "minolta", "nikon",
        "olympus", "panasonic", "pentax", "ricoh", "samsung", "sanyo", "sony", "techwin", "vivitar",
    ]
    private static let fillers: Set<String> = [
        "", "camera", "camera pictures", "csc", "digital camera", "digital still camera", "dsc", "jpeg", "jpeg 420",
        "jpeg 422", "jpeg picture", "picture",
    ]
    private static let defaults: Set<String> = [
        "default", "digital camera", "digital still camera", "dav", "cof", "sdr", "hdrpl", "rhdr", "ozedf", "smacap",
        "mde", "nor", "btr", "fbt", "bmd", "ptr", "oznor", "rbt", "rpt", "edf", "created with gimp", "<digimax>",
    ]

    /// Whether a title or caption is one that a camera puts in every picture. A maker's name counts only in capitals,
    /// as cameras write it: someone may well call a photo "Olympus".
    static func isBoilerplate(_ text: String, camera: CameraDescription) -> Bool {
        let lowered = text.lowercased()
        if defaults.contains(lowered) || text.hasPrefix("DCIM\\") || text.hasPrefix("DCIM/") { return true }
        if text.hasPrefix("<"), text.hasSuffix(">"), ["samsung", "digimax", "kenox"].contains(where: lowered.contains) {
            return true
        }
        if [line(camera.model), camera.body].contains(where: { $0?.lowercased() == lowered }) { return true }
        let words = lowered.split { $0 == " " || $0 == "_" }.map(String.init)
        let rest = words.drop(while: makers.contains)
        return rest.count < words.count && fillers.contains(rest.joined(separator: " "))
            && (!rest.isEmpty || text == text.uppercased())
    }
}

extension EmbeddedMetadata {
    /// From a format's raw fields. Of `captions` and of `credits`, the first that says something is taken.
    init(
        title: String?, captions: [String?], alt: String? = nil, keywords: [String], date: CalendarDate?,
        camera: CameraDescription, credits: [String?]
    ) {
        func written(_ text: String?) -> String? {
            text.flatMap { EmbeddedText.isBoilerplate($0, camera: camera) ? nil : $0 }
        }
        self.init()
        self.title = written(EmbeddedText.line(title.map(Geotags.removed(from:))))
        caption = captions.lazy.compactMap { written(EmbeddedText.paragraph($0.map(Geotags.removed(from:)))) }.first
        self.alt = EmbeddedText.line(alt.map(Geotags.removed(from:)))
        var seen = Set<String>()
        tags = keywords.flatMap(Geotags.removed(fromKeyword:)).compactMap(EmbeddedText.line).filter {
            seen.insert($0).inserted
        }
        self.date = date
        self.camera = camera.equipment
        exposure = camera.exposure
        credit = credits.lazy.compactMap(EmbeddedText.line).first
        addKeywordPaths(keywords + tags)
    }

    /// Trims each level, and leaves out the paths that are empty or there already.
    mutating func addKeywordPaths(_ paths: [String]) {
        var seen = Set(keywordPaths)
        for path in paths where !seen.contains(path) {
            let levels = path.split(separator: "|").compactMap { EmbeddedText.line(String($0)) }
            let trimmed = levels.joined(separator: "|")
            if !trimmed.isEmpty, seen.insert(trimmed).inserted { keywordPaths.append(trimmed) }
        }
    }
}

import Foundation

/// Geotagging tools keep coordinates in keywords and captions: `geo:lat=43.1`, `geo:43.1,-4.8`, `geotagged`.
enum Geotags {
    private static let pattern =
        #"(?i)[ \t]*\b(geo|gps|exif):((gps|(?<!exif:))\w+ *= *|(?=[-+]?\d))([^\s;,]|,(?=[-+\d]))*[;,]?"#

    static func removed(from text: String) -> String {
        guard text.utf8.contains(UInt8(ascii: ":")) else { return text }
        return text.replacingOccurrences(of: pattern, with: "", options: .regularExpression)
    }

    /// What is left of a keyword. One with a geotag inside is a list that some tool wrote into a single field.
    static func removed(fromKeyword keyword: String) -> [String] {
        let rest = removed(from: keyword)
        let parts = rest == keyword ? [keyword] : rest.split { $0 == ";" || $0 == "," }.map(String.init)
        return parts.filter { part in
            let lowered = part.lowercased().trimmingCharacters(in: .whitespaces)
            return lowered != "geotagged" && !["geo:", "gps:"].contains(where: lowered.hasPrefix)
        }
    }

    static func appear(in text: String) -> Bool { removed(from: text) != text }
}

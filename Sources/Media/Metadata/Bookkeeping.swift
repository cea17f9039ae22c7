import Foundation

/// The keywords that an editor keeps for itself.
struct Bookkeeping {
    /// The top levels of such hierarchies, in lower case.
    private static let roots: Set = ["darktable", "_digikam_internal_tags_", "_digikam_root_tag_"]
    private static let names: Set = [
        "_digikam_internal_tags_", "_digikam_root_tag_", "current version", "original version",
        "intermediate version", "scanned for faces", "need resolving history", "need tagging history graph",
        "iphoto original", "iphoto edited",
    ]
    private static let starts = [
        "darktable|", "_digikam_internal_tags_", "color label ", "pick label ", "uploaded:by=", "flickriosapp:",
        "flickrandroidapp:", "picasa:",
    ]

    /// Editors list each level of a hierarchy as a keyword of its own. These are in no other hierarchy.
    private let levels: Set<String>

    init(among paths: [String]) {
        var own = Set<String>()
        var others = Set<String>()
        for path in paths {
            let levels = path.lowercased().split(separator: "|").map(String.init)
            if levels.count > 1, Self.roots.contains(levels[0]) {
                own.formUnion(levels)
            } else {
                others.formUnion(levels)
            }
        }
        levels = own.subtracting(others)
    }

    func contains(_ keyword: String) -> Bool {
        let lowered = keyword.lowercased()
        return levels.contains(lowered) || Self.names.contains(lowered)
            || Self.starts.contains(where: lowered.hasPrefix)
    }
}

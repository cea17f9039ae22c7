import Foundation

/// The names that people know cameras by.
enum Brands {
    /// By how the company's name starts, in lower case, where the brand is another name.
    private static let others: [(company: String, brand: String)] = [
        ("arashi vision", "Insta360"), ("asahi optical", "Pentax"), ("eastman kodak", "Kodak"),
        ("fuji photo", "Fujifilm"), ("general imaging", "GE"), ("hewlett", "HP"), ("hmd global", "Nokia"),
        ("lge", "LG"), ("matsushita", "Panasonic"), ("om digital", "OM System"), ("research in motion", "BlackBerry"),
        ("seiko epson", "Epson"), ("sz dji", "DJI"), ("tct", "Alcatel"), ("victor company", "JVC"),
        ("victor hasselblad", "Hasselblad"),
    ]
    /// A company's name ends before the first of these.
    private static let corporateWords: Set = [
        "ag", "camera", "cameras", "co", "company", "computer", "corp", "corporation", "design", "digital", "electric",
        "electronics", "gmbh", "group", "imaging", "inc", "international", "limited", "llc", "ltd", "mobile",
        "mobility",
        "optical", "photo", "products", "techwin", "technologies", "technology",
    ]
    /// A model that starts with one of these names its brand, whoever owns that now.
    private static let inModels = ["pentax", "kodak", "nokia", "nexus", "redmi", "poco", "hasselblad", "polaroid"]

    /// "NIKON" from "NIKON CORPORATION", and "HP" from "Hewlett-Packard".
    static func brand(of make: String) -> String? {
        let lowered = make.lowercased()
        if let other = others.first(where: { lowered.hasPrefix($0.company) }) { return other.brand }
        let words = make.split { $0 == " " || $0 == "," }
        let rest = words.dropFirst().prefix { word in
            !corporateWords.contains(word.lowercased().trimmingCharacters(in: .punctuationCharacters))
        }
        guard let first = words.first, lowered != "unknown" else { return nil }
        return ([first] + rest.prefix(1)).joined(separator: " ")
    }

    /// Whether the model alone tells the brand, as most do.
    static func isNamed(_ brand: String, in model: String) -> Bool {
        let lowered = model.lowercased()
        let firstWord = brand.lowercased().prefix { $0 != " " }
        let isInModel = firstWord.count > 2 ? lowered.contains(firstWord) : lowered.hasPrefix(firstWord + " ")
        return isInModel || lowered.hasPrefix("lg-") || inModels.contains(where: lowered.hasPrefix)
    }
}

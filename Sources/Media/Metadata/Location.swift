import Foundation

/// A place by the names that IPTC gives its parts.
struct Location {
    /// A landmark or a quarter, but it may be a street and a number.
    private var sublocation: String?
    private var city: String?
    private var state: String?
    private var country: String?

    private static var parts: [WritableKeyPath<Location, String?>] { [\.sublocation, \.city, \.state, \.country] }

    /// Nil if no part is a name.
    init?(sublocation: String?, city: String?, state: String?, country: String?) {
        self.sublocation = Self.name(in: sublocation)
        self.city = Self.name(in: city)
        self.state = Self.name(in: state)
        self.country = Self.name(in: country)
        if (self.sublocation ?? self.city ?? self.state ?? self.country) == nil { return nil }
    }

    /// The first. The others fill in what it lacks, unless they are of another place.
    init?(joining locations: [Location]) {
        guard let first = locations.first else { return nil }
        self = locations.dropFirst().reduce(first) { $0.completed(from: $1) }
    }

    /// "Portland, United States".
    var wording: String? {
        guard let nearest = city ?? sublocation ?? state else { return country }
        return withCountry(nearest)
    }

    /// "Portland, Oregon, United States".
    var wordingWithState: String? {
        guard let nearest = city ?? sublocation, let state, state != nearest else { return nil }
        return withCountry("\(nearest), \(state)")
    }

    private func withCountry(_ name: String) -> String {
        guard let country, country != name else { return name }
        return "\(name), \(country)"
    }

    private func completed(from other: Location) -> Location {
        var completed = self
        for part in Self.parts {
            guard let theirs = other[keyPath: part] else { continue }
            if let own = self[keyPath: part], own != theirs { return self }
            completed[keyPath: part] = theirs
        }
        return completed
    }

    /// Where a geocoder knows no name, it writes the coordinates, or "Unknown".
    private static func name(in text: String?) -> String? {
        guard let name = EmbeddedText.line(text.map(Geotags.removed(from:))) else { return nil }
        let isName = name.contains(where: \.isLetter) && !["unknown", "geotagged"].contains(name.lowercased())
        return isName && !holdsCoordinates(name) ? name : nil
    }

    private static func holdsCoordinates(_ text: String) -> Bool {
        text.contains(where: \.isNumber) && text.range(of: coordinates, options: .regularExpression) != nil
    }

    private static let coordinates = [
        // 48.8584 and 48,8584
        #"\d\.\d|\d,\d{3}"#,
        // 48°51′ and 48 deg 51'
        #"\d ?([°º˚'′]|deg\b)"#,
        // 48 51 30 N 2 17 40 E
        #"^[-+\d ,:;/NSEW]+$"#,
        // A plus code: 8FW4V75V+8Q
        #"\b[2-9CFGHJMPQRVWX]{4,8}\+[2-9CFGHJMPQRVWX]{2}"#,
    ].joined(separator: "|")
}

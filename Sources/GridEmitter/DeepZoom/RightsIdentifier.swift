/// What IIIF's `rights` calls the terms at this address. Nil unless they are Creative Commons' or RightsStatements.org's.
///
/// People copy the address of the page that they read: with `https`, in their language, or of the legal text. The
/// identifier has `http`, and ends with the version or the country.
func rightsIdentifier(ofLicence address: String) -> String? {
    let parts = address.prefix { $0 != "?" && $0 != "#" }.split(separator: "/").dropFirst().map(String.init)
    guard parts.count >= 4, parts[3].first?.isNumber == true else { return nil }
    let host = parts[0].lowercased().trimmingPrefix("www.")
    let (kind, name, version) = (parts[1], parts[2], parts[3])
    switch (host, kind) {
    case ("rightsstatements.org", "vocab"), ("rightsstatements.org", "page"):
        return "http://rightsstatements.org/vocab/\(name)/\(version)/"
    case ("creativecommons.org", "licenses"), ("creativecommons.org", "publicdomain"):
        let country = parts.dropFirst(4).prefix(1).filter { part in
            !["deed", "legalcode", "rdf", "index"].contains(where: part.hasPrefix)
        }
        return "http://creativecommons.org/" + ([kind, name, version] + country).joined(separator: "/") + "/"
    default:
        return nil
    }
}

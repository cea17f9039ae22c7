import Foundation

/// The address that the site is published at, checked, and with its final slash.
func baseURL(_ text: String, at location: SourceLocation?) throws(Diagnostic) -> String {
    guard var parts = URLComponents(string: text.trimmed), ["http", "https"].contains(parts.scheme?.folded),
        parts.host?.isEmpty == false, parts.query == nil, parts.fragment == nil, parts.user == nil
    else {
        throw Diagnostic(
            .error, at: location, "\(location == nil ? "--base-url" : "base_url") cannot be \(quoted(text))",
            remedy: "write a whole address with no ?, # or password, such as https://example.org/photos/")
    }
    parts.scheme = parts.scheme?.folded
    let address = parts.string ?? text
    return address.hasSuffix("/") ? address : address + "/"
}

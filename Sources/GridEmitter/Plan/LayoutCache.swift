import GridLayout
import SiteModel
import Synchronization

/// What is worked out once for each layout. Most sites have two or three, however many albums.
final class LayoutCache: Sendable {
    private let styles = Mutex<[ResponsiveLayout: LayoutStyle]>([:])
    private let fingerprints = Mutex<[ResponsiveLayout: Fingerprint]>([:])

    func style(of layout: ResponsiveLayout) -> LayoutStyle {
        styles.withLock { $0.value(for: layout) { LayoutStyle(layout) } }
    }

    /// From the layout's own description, so that no property can be left out.
    func fingerprint(of layout: ResponsiveLayout) -> Fingerprint {
        fingerprints.withLock { $0.value(for: layout) { Fingerprint(String(reflecting: layout)) } }
    }
}

extension Dictionary {
    fileprivate mutating func value(for key: Key, orMake make: () -> Value) -> Value {
        if let known = self[key] { return known }
        let made = make()
        self[key] = made
        return made
    }
}

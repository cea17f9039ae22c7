import Files
import SiteModel

/// A subject as a record with one key would hold it.
struct MarkedSubject: Sendable {
    let path: Mark
    let entry: Roll.Entry
    let isGone: Bool

    /// `sample` is the subject's own, which is the same under every key.
    init(_ subject: Subject, sample: Fingerprint?, marker: Marker) {
        path = marker.mark("subject \(subject.kind.rawValue)", subject.path)
        // An album is known by its first picture, and must not be taken for it.
        let sampleKind = subject.isPicture ? "sample" : "likeness"
        entry = Roll.Entry(
            kind: subject.kind, name: subject.isPicture ? marker.mark("name", subject.name) : 0,
            sample: sample.map { marker.mark(sampleKind, String($0.value)) }, restrictions: subject.restrictions,
            isOnline: subject.isOnline)
        isGone = subject.isGone || (subject.isPicture && sample == nil)
    }
}

extension Subject {
    private static let sampleSize = 4096

    /// A file is known by its length and a piece from its middle. This is nil for one that is empty or cannot be read.
    var sample: Fingerprint? {
        switch content {
        case nil: return nil
        case .text(let text): return Fingerprint(text)
        case .file(let path):
            guard let file = try? OpenFile(path), let size = try? file.size(), size > 0,
                let piece = try? file.read(upTo: Self.sampleSize, from: max(0, size - Self.sampleSize) / 2)
            else { return nil }
            return Fingerprint(size, Fingerprint(bytes: piece))
        }
    }
}

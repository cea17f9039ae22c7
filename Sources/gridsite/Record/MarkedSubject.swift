import Files
import SiteModel

/// A subject as a record with one key would hold it.
struct MarkedSubject: Sendable {
    let path: Mark
    let entry: Roll.Entry
    let isGone: Bool

    /// The samples are the subject's own, which are the same under every key.
    init(_ subject: Subject, samples: Subject.Samples?, marker: Marker) {
        let sample = samples?.middle
        path = marker.mark("subject \(subject.kind.rawValue)", subject.path)
        // An album is known by its first picture, and must not be taken for it.
        let sampleKind = subject.isPicture ? "sample" : "likeness"
        entry = Roll.Entry(
            kind: subject.kind, name: subject.isPicture ? marker.mark("name", subject.name) : 0,
            sample: sample.map { marker.mark(sampleKind, String($0.value)) }, restrictions: subject.restrictions,
            isOnline: subject.isOnline,
            ending: subject.isPicture ? samples?.end.map { marker.mark("end", String($0.value)) } : nil)
        isGone = subject.isGone || (subject.isPicture && sample == nil)
    }
}

extension Subject {
    private static let sampleSize = 4096
    private static let endSize = 256

    struct Samples: Sendable {
        /// Of a file, its length and a piece from its middle.
        var middle: Fingerprint
        /// Of a file, its name and its last bytes, which new keywords or a new caption leave as they are.
        var end: Fingerprint?
    }

    /// They are nil for a file that is empty or cannot be read.
    var samples: Samples? {
        switch content {
        case nil: return nil
        case .text(let text): return Samples(middle: Fingerprint(text))
        case .file(let path):
            guard let file = try? OpenFile(path), let size = try? file.size(), size > 0,
                let middle = try? file.read(upTo: Self.sampleSize, from: max(0, size - Self.sampleSize) / 2),
                let end = try? file.read(upTo: Self.endSize, from: max(0, size - Self.endSize))
            else { return nil }
            return Samples(
                middle: Fingerprint(size, Fingerprint(bytes: middle)), end: Fingerprint(name, Fingerprint(bytes: end)))
        }
    }
}

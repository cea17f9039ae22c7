/// A text that a file or its XMP sidecar can hold. Tidying, merging, translating and the cache follow from this table.
package enum RecordedText: Int, CaseIterable, Sendable {
    case title, caption, alt
    /// The creator, or else a credit line, or else the copyright notice.
    case credit
    case creator, copyright
    /// The address of its terms of use.
    case license
    /// The camera's brand, in lower case.
    case brand
    /// Body and lens: "Canon EOS 7D, EF 50mm f/1.8".
    case camera
    /// "50 mm, f/1.8, 1/250 s, ISO 100".
    case exposure
    /// "Portland, United States".
    case place
    /// "Portland, Oregon, United States", which tells it from its namesakes. It is absent if it would say no more.
    case placeWithState

    /// What a value must be, to count as something that a person wrote.
    package enum Form {
        case line, paragraph, name, webAddress
    }

    package var form: Form {
        switch self {
        case .caption: .paragraph
        case .credit, .creator, .copyright: .name
        case .license: .webAddress
        default: .line
        }
    }

    /// Whether XMP's other languages are read for it.
    package var isTranslated: Bool { [.title, .caption, .alt].contains(self) }
}

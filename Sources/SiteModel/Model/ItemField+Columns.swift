import MediaModel

/// The columns of the table of fields.
extension ItemField {
    struct Row {
        let name: String
        /// Nil for a field that has no key of its own in a manifest.
        let shape: Shape?
        let reach: Reach
        let follows: Following
        /// Nil for a field that no file carries.
        let file: Recording?
        let key: Key
        let column: Column

        init(
            _ name: String, _ shape: Shape?, _ reach: Reach, follows: Following = .query, file: Recording? = nil,
            key: Key = .original, column: Column = .read
        ) {
            self.name = name
            self.shape = shape
            self.reach = reach
            self.follows = follows
            self.file = file
            self.key = key
            self.column = column
        }
    }

    /// What is written for it in a manifest or a sidecar. That also decides how it is blanked and merged: `""` blanks
    /// a text, `[]` a list, and the lists of a picture's copies are joined.
    enum Shape {
        /// Plain text.
        case text
        /// Plain text on one line, which cannot be blanked.
        case line
        case markdown, link, webAddress, files, tags, date, focus, flag, rating, params, position, span
        case integer(ClosedRange<Int>)
        /// It says what an entry of a manifest is made of, and has no value among its fields.
        case ofObject
    }

    /// Who is told of it.
    package enum Reach {
        /// Scripts, whose data is in every page, and any template that asks.
        case everyone
        case templates
        /// An item has it, for the plan's sake.
        case nobody
        /// It helps to make other fields, and no item has it.
        case loader
    }

    /// Where its value goes along with the picture.
    struct Following: OptionSet {
        let rawValue: Int

        /// Into an album whose query finds the item.
        static let query = Following(rawValue: 1)
        /// From any public copy, onto the pages for the whole site.
        static let copy = Following(rawValue: 2)
        /// Into a story that shows a picture of another album.
        static let story = Following(rawValue: 4)
        /// From the manifest of the file's own folder, into any album that lists the file.
        static let listing = Following(rawValue: 8)

        /// For what describes the picture itself.
        static let picture: Following = [.query, .copy, .story]
        /// For who and what is in it. An owner corrects these so that the file's own are not published.
        static let subject: Following = [.query, .copy, .listing]
    }

    /// How a file carries it, and which entry of the setting `metadata` lets it through.
    enum Recording {
        case text(RecordedText, if: MetadataField)
        /// `RecordedMetadata` has a rule for it.
        case other(if: MetadataField)

        var permission: MetadataField {
            switch self {
            case .text(_, let permission), .other(let permission): permission
            }
        }
    }

    /// A site may have used a name for its own ends before it became a key.
    enum Key {
        case original
        /// A value of the wrong shape is only a warning, and in sigal's header it stays a param.
        case later
        /// The same, and a field that a site declares under that name stays the site's own. Every new key is of this kind.
        case yielding
    }

    /// Whether a sheet's column of that name is read.
    enum Column {
        case read
        /// It stays private until `fields` names it.
        case onRequest
        case never
    }

    static let rights: [ItemField] = [.copyright, .license]

    static let ofObjects = written.filter { if case .ofObject = $0.shape { true } else { false } }

    package var isForTemplates: Bool { reach == .everyone || reach == .templates }

    /// Whether it may be written in several languages. An `id` is part of an address.
    var isTranslatable: Bool {
        switch shape {
        case .text, .markdown, .link, .tags, .date: true
        case .line: self != .id
        default: false
        }
    }

    /// Whether it says something of the picture, as against how an album shows it, or whether it does.
    var describesPicture: Bool { follows.contains(.copy) && self != .rating }

    func isColumn(ifAskedFor isAskedFor: Bool) -> Bool { column == .read || (column == .onRequest && isAskedFor) }
}

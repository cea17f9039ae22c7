import GridLayout

extension CellAlignment {
    static let named: [(name: String, value: CellAlignment)] = [
        ("top-leading", .init(horizontal: .start, vertical: .start)), ("top", .init(vertical: .start)),
        ("top-trailing", .init(horizontal: .end, vertical: .start)), ("leading", .init(horizontal: .start)),
        ("center", .init()), ("trailing", .init(horizontal: .end)),
        ("bottom-leading", .init(horizontal: .start, vertical: .end)), ("bottom", .init(vertical: .end)),
        ("bottom-trailing", .init(horizontal: .end, vertical: .end)),
    ]
}

extension Field {
    private static let trackForms = "a track such as flexible, fixed: 100 or adaptive: 80"

    /// The value of `columns` or `rows`.
    var tracks: [Track]? {
        let count = node.text.flatMap { decimal($0) }
        guard count ?? Double(elements.count) <= Double(Limit.tracks) else {
            return fail("\(name) is past the limit of \(Limit.tracks) tracks", remedy: "use fewer")
        }
        if count != nil { return integer(in: 1...Limit.tracks).map { Array(repeating: Track(.flexible()), count: $0) } }
        if elements.isEmpty { return reject(expecting: "at least one track") }
        let tracks = elements.compactMap(\.track)
        return tracks.count == elements.count ? tracks : nil
    }

    private var track: Track? {
        if node.text?.folded == TrackKey.flexible.rawValue { return Track(.flexible()) }
        guard node.entries != nil else { return reject(expecting: Self.trackForms) }
        let fields = fields(known: TrackKey.names)
        let sizes = [TrackKey.fixed, .flexible, .adaptive].compactMap(fields.entry)
        guard sizes.count == 1 else {
            return fail(
                "a track needs exactly one of fixed, flexible and adaptive",
                remedy: "start each track with -, as \(Self.trackForms)")
        }
        let spacing = fields[TrackKey.spacing]?.length()
        let alignment = fields[TrackKey.alignment]?.choice(CellAlignment.named)
        return sizes[0].trackSize.map { Track($0, spacing: spacing, alignment: alignment ?? CellAlignment()) }
    }

    private var trackSize: Track.Size? {
        if name == TrackKey.fixed.rawValue { return length(allowsZero: false).map { .fixed($0) } }
        let isAdaptive = name == TrackKey.adaptive.rawValue
        let bounds = node.text == nil ? fields(known: BoundsKey.names) : nil
        let lower = bounds == nil ? self : bounds?[BoundsKey.minimum]
        if isAdaptive, lower == nil {
            return fail("an adaptive track needs a minimum", remedy: "write adaptive: 80, for example")
        }
        let minimum = lower.map { $0.length(allowsZero: !isAdaptive) } ?? 10
        let maximum = bounds?[BoundsKey.maximum].map { $0.length(allowsZero: false) } ?? .infinity
        guard let minimum, let maximum else { return nil }
        guard minimum <= maximum else {
            return fail(
                "this track's minimum is over its maximum",
                remedy: "lower the minimum\(lower == nil ? ", which is 10 by default," : "") or raise the maximum")
        }
        return isAdaptive
            ? .adaptive(minimum: minimum, maximum: maximum) : .flexible(minimum: minimum, maximum: maximum)
    }
}

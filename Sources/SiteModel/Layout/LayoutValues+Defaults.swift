import GridLayout

extension LayoutValues {
    /// The widths from which each of a default's three values holds, whatever the site's breakpoints are.
    static let defaultWidths: [Double] = [0, 700, 1100]

    /// The whole layout at a viewport width, for items or for the tiles of albums.
    func spec(at width: Double, forAlbums: Bool) -> GridSpec {
        let sizeClass = Self.defaultWidths.lastIndex { $0 <= width } ?? 0
        func adaptive(_ minimums: Double...) -> [Track] { [Track(.adaptive(minimum: minimums[sizeClass]))] }

        let kind = effectiveKind
        var spec = GridSpec(kind: kind)
        switch kind {
        case .vertical: spec.tracks = columns ?? (forAlbums ? adaptive(150, 240, 300) : adaptive(104, 140, 220))
        case .horizontal: spec.tracks = rows ?? [Track(.fixed(180))]
        case .table: spec.tracks = columns ?? []
        case .masonry: spec.tracks = columns ?? adaptive(150, 220, 300)
        case .justified: spec.rowHeight = rowHeight ?? [120, 200, 280][sizeClass]
        }
        if LayoutKey.aspect.applies(to: kind) {
            spec.shape = aspect ?? .aspect(forAlbums && kind == .vertical ? 1.5 : 1)
            spec.fit = fit ?? .fill
        } else {
            spec.shape = .natural
        }
        if let cellHeight, LayoutKey.cellHeight.applies(to: kind) { spec.shape = .height(cellHeight) }
        if let alignment, LayoutKey.alignment.applies(to: kind) { spec.alignment = alignment }
        spec.gap = gap ?? (forAlbums ? 16 : 8)
        spec.spacing = spacing ?? spec.gap
        spec.horizontalPadding = horizontalPadding ?? 16
        spec.verticalPadding = verticalPadding ?? 0
        spec.cornerRadius = cornerRadius ?? (forAlbums ? 10 : 0)
        spec.captions = captions ?? (forAlbums ? .below : GridSpec.Captions.none)
        (spec.pinsHeaders, spec.pinsFooters) = pinned ?? (false, false)
        spec.height = height ?? nil
        return spec
    }
}

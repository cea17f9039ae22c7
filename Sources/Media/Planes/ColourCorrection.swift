import Synchronization

/// Takes planes from one ICC profile to another without leaving YCbCr: a table of how much each colour must change.
///
/// The change varies slowly from one colour to the next, so the nearest entry serves without interpolation, and one
/// look-up serves all the pixels that share a colour sample.
struct ColourCorrection: Sendable {
    /// Entries stand at 0, 4, … 256 on each axis, so grey has its own.
    private static let side = 65
    /// Every photo from one phone has the same profile. The few kept bound the memory, at a megabyte each.
    private static let recent = Mutex<[(profiles: Digest, correction: ColourCorrection?)]>([])

    /// Luma, blue, red, and padding. Empty for two profiles that differ in name alone.
    private var changes: [SIMD4<Int8>]

    /// A target of nil is sRGB. Nil if Little CMS cannot use the profile.
    static func between(_ profile: [UInt8], and target: [UInt8]?) -> ColourCorrection? {
        let key = Digest(of: (profile + (target ?? []))[...])
        return recent.withLock { recent in
            if let known = recent.first(where: { $0.profiles == key }) { return known.correction }
            let correction = ColourCorrection(from: profile, to: target)
            recent = recent.suffix(15) + [(key, correction)]
            return correction
        }
    }

    private init?(from profile: [UInt8], to target: [UInt8]?) {
        changes = []
        if ColourProfile.areAlike(profile, target) { return }
        var before = [UInt8]()
        before.reserveCapacity(3 * Self.side * Self.side * Self.side)
        for blue in 0..<Self.side {
            for red in 0..<Self.side {
                for luma in 0..<Self.side {
                    let colour = YCbCr.rgb(SIMD3(Float(4 * luma), Float(4 * blue), Float(4 * red)))
                    before.append(colour.0)
                    before.append(colour.1)
                    before.append(colour.2)
                }
            }
        }
        guard let after = ColourProfile.convert(before, from: profile, to: target) else { return nil }
        changes = stride(from: 0, to: before.count, by: 3).map { place in
            func difference(_ band: Int) -> Float { Float(after[place + band]) - Float(before[place + band]) }
            func small(_ value: Float) -> Int8 { Int8(clamping: Int(value + 256.5) - 256) }
            let change = YCbCr.change(red: difference(0), green: difference(1), blue: difference(2))
            return SIMD4(small(change.x), small(change.y), small(change.z), 0)
        }
    }

    /// Of one colour, as (luma, blue, red).
    func corrected(_ colour: SIMD3<Float>) -> SIMD3<Float> {
        guard !changes.isEmpty else { return colour }
        let place = SIMD3<Int>(colour / 4, rounding: .toNearestOrAwayFromZero)
        let change = changes[(place.y * Self.side + place.z) * Self.side + place.x]
        return colour + SIMD3(Float(change.x), Float(change.y), Float(change.z))
    }

    /// In place.
    func apply(to planes: Planes) {
        guard !changes.isEmpty else { return }
        planes.unpremultiply()
        defer { planes.premultiply() }
        let block = (
            width: planes.luma.size.width / planes.blue.size.width,
            height: planes.luma.size.height / planes.blue.size.height
        )
        let count = planes.blue.size.width
        var lumaChanges = [Int16](repeating: 0, count: planes.luma.size.width)
        changes.withUnsafeBufferPointer { table in
            lumaChanges.withUnsafeMutableBufferPointer { lumaChanges in
                for y in 0..<planes.blue.size.height {
                    let (blue, red) = (planes.blue.row(y), planes.red.row(y))
                    let (upper, lower) = (
                        planes.luma.row(y * block.height), planes.luma.row((y + 1) * block.height - 1)
                    )
                    for x in 0..<count {
                        let (first, last) = (x &* block.width, (x &+ 1) &* block.width &- 1)
                        let column = (Int(blue[x]) &+ 2) >> 2 &* Self.side &+ (Int(red[x]) &+ 2) >> 2
                        let change = table[column &* Self.side &+ (Int(upper[first]) &+ Int(lower[last]) &+ 4) >> 3]
                        blue[x] = Self.adding(Int16(change.y), to: blue[x])
                        red[x] = Self.adding(Int16(change.z), to: red[x])
                        (lumaChanges[first], lumaChanges[last]) = (Int16(change.x), Int16(change.x))
                    }
                    for line in block.height == 1 ? [upper] : [upper, lower] {
                        for x in lumaChanges.indices { line[x] = Self.adding(lumaChanges[x], to: line[x]) }
                    }
                }
            }
        }
    }

    private static func adding(_ change: Int16, to sample: UInt8) -> UInt8 {
        UInt8(truncatingIfNeeded: min(max(Int16(sample) &+ change, 0), 255))
    }
}

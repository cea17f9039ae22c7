import MediaModel

/// Refuses a site that keeps a position off its map, and gives it away by another route.
///
/// No message repeats a position, since logs are often public.
struct PositionLeaks: Sendable {
    private let source: LoadedSource
    private let positions: KnownPositions
    private let reporter: Reporter

    private var map: MapSettings { source.site.settings.archive.map }

    init(in source: LoadedSource, reporter: Reporter) {
        self.source = source
        self.reporter = reporter
        positions = KnownPositions(in: source)
    }

    func report() {
        guard positions.hasWishes else { return }
        let appearances = Appearances(in: source.site)
        let published = source.gate.openFolders.flatMap(\.files).filter { !appearances[$0].isEmpty }
        refuseUntouchedFiles(among: published.filter { appearances[$0].contains(where: \.givesExactPosition) })
        guard map.hasHiddenZones else { return }
        refuseStaticPictures()
        refuseFieldsWithCoordinates()
        reporter.add(map.mistakenZones(for: published.concurrentMap(positions.all).flatMap { $0 }))
    }

    /// One error stands for all the files of a folder.
    private func refuseUntouchedFiles(among files: [ListedFile]) {
        let leaks = files.filter(isOffMap)
        for inFolder in Dictionary(grouping: leaks, by: \.folder).values {
            let others = inFolder.count > 1 ? " (\(inFolder.count) files here are like that, this among them)" : ""
            reporter.error(
                at: inFolder[0].location,
                "this is kept off the map, but would be published untouched, with its exact position" + others,
                remedy: "write download: full for its album, in place of originals, and take it out of downloads "
                    + "and links; or offer a copy without its GPS data")
        }
    }

    /// A RAW file, a sidecar and a Live Photo's video were made where their picture was.
    private func isOffMap(_ file: ListedFile) -> Bool {
        let pictures = ([file] + file.ownersOrRaws.files + file.twins).filter(\.kind.isPictureOrRaw)
        source.probes.prepare(pictures)
        return (pictures + [file]).contains(where: positions.keepsOffMap)
    }

    private func refuseStaticPictures() {
        for file in source.staticPictures {
            guard let position = try? source.probes.probe(file).get().facts.metadata.position,
                map.hidesExact(position)
            else { continue }
            reporter.error(
                at: file.location, "this was taken in a hidden zone, and static/ publishes it with its exact position",
                remedy: "move it into the content, or save a copy without its GPS data in its place")
        }
    }

    /// Both numbers may be in one of the site's own fields, or in two that follow each other.
    private func refuseFieldsWithCoordinates() {
        guard !source.site.settings.archive.fields.isEmpty else { return }
        for field in Set(
            source.site.items.flatMap(\.withViews).concurrentMap { fieldWithHiddenPosition(in: $0) }.compactMap { $0 })
        {
            reporter.error(
                at: map.zonesLocation,
                "the field \(quoted(field)) would publish an exact position that lies in a hidden zone",
                remedy: "take it out of fields; a column named position puts pictures on the map, rounded")
        }
    }

    private func fieldWithHiddenPosition(in item: Item) -> String? {
        var previous: (field: String, degrees: Double)?
        for own in item.ownValues {
            for value in own.values {
                for degrees in Self.degrees(in: value.name) {
                    if let previous, isInZone(previous.degrees, degrees) { return previous.field }
                    previous = (own.field.name, degrees)
                }
            }
        }
        return nil
    }

    private func isInZone(_ first: Double, _ second: Double) -> Bool {
        let readings = [Position(latitude: first, longitude: second), Position(latitude: second, longitude: first)]
        return readings.compactMap { $0 }.contains(where: map.hidesExact)
    }

    /// The numbers that have two decimals or more. A letter after one may put it in the south or the west.
    private static func degrees(in text: String) -> [Double] {
        let bytes = text.utf8
        return bytes.indices.filter { bytes[$0] == UInt8(ascii: ".") || bytes[$0] == UInt8(ascii: ",") }.compactMap {
            mark in
            let whole = bytes[..<mark].reversed().prefix(while: \.isDigit)
            let decimals = bytes[mark...].dropFirst().prefix(while: \.isDigit)
            guard (1...3).contains(whole.count), decimals.count >= 2 else { return nil }
            let letters = text[decimals.endIndex...].drop { $0 == "°" || $0.isWhitespace }.prefix(while: \.isLetter)
            let isNegative =
                bytes[..<mark].dropLast(whole.count).last == UInt8(ascii: "-") || ["S", "W"].contains(letters)
            let figures = String(decoding: whole.reversed() + ".".utf8 + decimals, as: UTF8.self)
            return decimal(figures).map { isNegative ? -$0 : $0 }
        }
    }
}

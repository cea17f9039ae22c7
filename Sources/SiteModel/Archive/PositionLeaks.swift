import MediaModel

/// Refuses a site that keeps a position off its map, and gives it away by another route.
///
/// No message repeats a position, since logs are often public.
struct PositionLeaks {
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
        return pictures.contains(where: positions.keepsOffMap)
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
        for item in source.site.items {
            let numbers = item.ownValues.flatMap { own in
                own.values.flatMap { Self.degrees(in: $0.name) }.map { (field: own.field.name, degrees: $0) }
            }
            for (first, second) in zip(numbers, numbers.dropFirst()) where isInZone(first.degrees, second.degrees) {
                reporter.error(
                    at: map.zonesLocation,
                    "the field \(quoted(first.field)) would publish an exact position that lies in a hidden zone",
                    remedy: "take it out of fields; a column named position puts pictures on the map, rounded")
            }
        }
    }

    private func isInZone(_ first: Double, _ second: Double) -> Bool {
        let readings = [Position(latitude: first, longitude: second), Position(latitude: second, longitude: first)]
        return readings.compactMap { $0 }.contains(where: map.hidesExact)
    }

    /// The numbers that have two decimals or more. A letter after one may put it in the south or the west.
    private static func degrees(in text: String) -> [Double] {
        let bytes = text.utf8
        let hasDecimals = zip(bytes, bytes.dropFirst()).contains { ".,".utf8.contains($0) && $1.isDigit }
        guard hasDecimals else { return [] }
        return text.matches(of: /(-?\d{1,3})[.,](\d{2,})[\s°]*([SW]\b)?/).compactMap { match in
            decimal("\(match.1).\(match.2)").map { match.3 == nil ? $0 : -$0 }
        }
    }
}

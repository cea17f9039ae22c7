import MediaModel

/// Says where a position is, with no network.
package struct Gazetteer: Sendable {
    enum Place: Equatable {
        case inTown(String, state: String?, country: String)
        case nearTown(String)
        /// By its code.
        case inCountry(String)
    }

    /// These are in kilometres. One is near a town up to this far beyond its reach.
    private static let nearness = 20.0
    private static let townCentre = 1.0
    private static let longestReach = 26.0
    /// How far the borders may be off, and how far out to sea a country's name still holds.
    private static let borderError = 3.0
    private static let coastalWaters = 22.0

    private let towns: Lazy<Towns>
    private let countries: Lazy<Countries>

    /// The texts are those of `Outlines/`. They are read when they are first needed.
    package init(towns: String = "", countries: String = "") {
        self.towns = Lazy { Towns(parsing: towns) }
        self.countries = Lazy { Countries(parsing: countries) }
    }

    /// Nil where the position, which is rounded to `precision`, may have been in either of two countries.
    func country(at position: Position, precision: Double) -> Place? {
        let ground = Ground(around: position)
        let doubt = Self.borderError + ground.distance(to: ground.centre + precision / 2)
        let distances = countries.value.distances(from: ground, within: Self.coastalWaters + doubt)
        guard let (code, least) = distances.min(by: { $0.value < $1.value }), least <= Self.coastalWaters else {
            return nil
        }
        return distances.values.count { $0 <= least + doubt } == 1 ? .inCountry(code) : nil
    }

    /// The town is the one with the least distance for its reach. It must be in the country that the borders give,
    /// since the nearest is often across one.
    func place(at position: Position, precision: Double) -> Place? {
        let ground = Ground(around: position)
        let distances = countries.value.distances(from: ground, within: Self.coastalWaters)
        let least = distances.values.min() ?? 0
        let around = towns.value.within(Self.longestReach + Self.nearness, of: ground)
        // A state as small as Monaco, or a small island, is hardly where the shapes have it.
        let inTown = around.filter { town, distance in
            let isInCountry = distances[town.country].map { $0 <= least + Self.borderError } ?? distances.isEmpty
            return distance <= town.reach && (isInCountry || distance <= Self.townCentre)
        }
        if let town = closest(of: inTown) {
            // Just across a border there may be a place that is too small for the list.
            let isAtBorder = distances.contains { $0.key != town.country && $0.value <= Self.borderError }
            if isAtBorder, ground.distance(to: town.centre) > Self.townCentre { return .nearTown(town.name) }
            return .inTown(town.name, state: town.state, country: town.country)
        }
        let nearby = around.filter {
            distances[$0.town.country] == least && $0.distance <= $0.town.reach + Self.nearness
        }
        if let town = closest(of: nearby) {
            return .nearTown(town.name)
        }
        return country(at: position, precision: precision)
    }

    private func closest(of candidates: [(town: Towns.Town, distance: Double)]) -> Towns.Town? {
        candidates.min { $0.distance / $0.town.reach < $1.distance / $1.town.reach }?.town
    }
}

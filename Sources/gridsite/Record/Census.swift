/// The pictures and videos of the site folder at one time, published or not.
struct Census: Equatable, Sendable {
    struct Picture: Hashable, Sendable {
        /// A record of format 1 has none.
        var path: Mark?
        /// Without its folder.
        var name: Mark?
        var sample: Mark?
        var isOnline = true
    }

    /// How many of the pictures that were online have gone.
    struct Loss: Equatable {
        var missing: Int
        var total: Int

        var isGreat: Bool { missing * 4 > total }
    }

    var pictures: [Picture] = []

    /// A picture that was moved or renamed still has its bytes, and one that was edited still has its name. No later
    /// picture stands for two, so a copy that was lying in an ignored folder makes up for nothing.
    func loss(by later: Census) -> Loss {
        var missing = pictures.filter { !$0.isOnline } + pictures.filter(\.isOnline)
        var found = later.pictures
        func pairOff(by trait: (Picture) -> [Mark?]) {
            (missing, found) = (
                Self.unmatched(missing, among: found, by: trait), Self.unmatched(found, among: missing, by: trait)
            )
        }
        pairOff { [$0.path, $0.sample] }
        pairOff { [$0.sample] }
        pairOff { [$0.path] }
        missing = missing.filter(\.isOnline)
        pairOff { [$0.name] }
        return Loss(missing: missing.count, total: pictures.count(where: \.isOnline))
    }

    /// Format 1 does not say what was online. A picture that is not online now is taken not to have been then.
    func guessingWhatWasOnline(from later: Census) -> Census {
        let offline = later.pictures.filter { !$0.isOnline }
        let online = Self.unmatched(pictures, among: offline) { [$0.sample] }
        let others = Self.unmatched(pictures, among: online) { [$0.sample] }
        return Census(pictures: online + others.map { Picture(name: $0.name, sample: $0.sample, isOnline: false) })
    }

    private static func unmatched(
        _ pictures: [Picture], among others: [Picture], by trait: (Picture) -> [Mark?]
    ) -> [Picture] {
        var supply = Dictionary(others.map { (trait($0), 1) }, uniquingKeysWith: +)
        return pictures.filter { picture in
            let marks = trait(picture)
            guard !marks.contains(nil), let count = supply[marks], count > 0 else { return true }
            supply[marks] = count - 1
            return false
        }
    }
}

import SiteModel

/// Tells the past from what lies at a destination, where no whole roll does: after an upload by release 0.2.0 or by
/// other means, and after damage.
struct OnlineEvidence {
    private let pages: OnlinePages
    private let outputFolder: String
    private let pictures: Set<String>
    /// The pictures that have a finish there, and have none in the built site.
    private let unfinished: Set<String>

    init(for plan: UploadPlan, of site: BuiltSite, at remote: Remote) throws(Diagnostic) {
        let addresses = plan.history.subjects.filter(\.isPage).flatMap(\.showings).map(\.address)
        pages = try OnlinePages(addresses.map(Self.pagePath).filter(plan.survey.hasFile), at: remote)
        outputFolder = remote.scratch.output.path
        let there = plan.survey.entries.values.compactMap { RenditionPath($0.path) }
        let built = site.files.compactMap { RenditionPath($0.path) }
        pictures = Set(there.map(\.contentHash))
        unfinished = Set(there.filter(\.hasFinish).map(\.contentHash))
            .subtracting(built.filter(\.hasFinish).map(\.contentHash))
    }

    func pasts(addingTo history: History) -> [Past] {
        history.subjects.enumerated().map { index, subject in
            var past = history.pasts[index]
            if subject.isPage { past.add(self.past(ofPage: subject)) }
            if history.countedInFormat1.contains(index) { past.add(self.past(ofCountedPicture: subject)) }
            return past
        }
    }

    private static func pagePath(of address: Address) -> String { address.folder + "index.html" }

    private func past(ofPage page: Subject) -> Past {
        guard let address = page.showings.first?.address, let there = pages.signs[Self.pagePath(of: address)] else {
            return Past()
        }
        if there.isLockPage { return Past(restrictions: address == Address() ? .locked : [.locked, .ownPassword]) }
        // A site's own template may give the sign to listed pages too. Then the built page still has it.
        let built = OnlinePages.Signs(ofPageAt: Self.pagePath(of: address), in: outputFolder)
        return Past(restrictions: there.isUnlisted && built?.isUnlisted == false ? .unlisted : [], wasPublic: true)
    }

    /// One that was in the site folder, and of which nothing is online, was hidden, locked or a draft.
    private func past(ofCountedPicture picture: Subject) -> Past {
        let open = picture.showings.filter { !$0.respects.contains(.locked) }
        guard let hash = open.compactMap(\.contentHash).first else { return Past() }
        if !pictures.contains(hash) {
            let wasLocked = open.contains { pages.signs[Self.pagePath(of: $0.address)]?.isLockPage == true }
            return Past(restrictions: wasLocked ? .locked : .hidden)
        }
        let hasLostMark = unfinished.contains(hash) && !picture.respected.contains(.watermarked)
        return Past(restrictions: hasLostMark ? .watermarked : [])
    }
}

extension UploadPlan {
    /// What carrying it out would open.
    func review(of site: BuiltSite, at remote: Remote) throws(Diagnostic) -> Review {
        guard !survey.records.hasWholeRoll else { return Review(of: history.subjects, pasts: history.pasts) }
        var pasts = try OnlineEvidence(for: self, of: site, at: remote).pasts(addingTo: history)
        // Damage puts nothing at stake where nothing is sent, or where a first upload never got going.
        if sendings.isEmpty || !survey.hasFile("index.html") {
            for index in pasts.indices { pasts[index].isInDoubt = false }
        }
        return Review(of: history.subjects, pasts: pasts)
    }
}

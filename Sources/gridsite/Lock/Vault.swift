import GridEmitter
import SiteModel

/// All that one password opens, before it is sealed.
struct Vault: Sendable {
    let address: Address
    let lockPage: LockPage
    let documents: [Document]
    /// A large album has very many, so they are listed only when it is sealed.
    let files: @Sendable () -> [PlannedFile]

    /// For what must be known of the lock page without a password: its path, and whether its template can be filled.
    var blankLockPage: Document { lockPage.document("", "") }

    static func all(in emission: Emission, of plan: SitePlan, lockedPages: [LockedPage]) -> [Vault] {
        guard !emission.lockPages.isEmpty else { return [] }
        let documents = Dictionary(grouping: emission.documents, by: \.audience.lock)
        let lockPages = Dictionary(uniqueKeysWithValues: emission.lockPages.map { ($0.lock, $0) })
        return lockedPages.compactMap { page in
            lockPages[page.lock].map {
                Vault(address: page.address, lockPage: $0, documents: documents[page.lock, default: []]) {
                    plan.files(behind: page.lock)
                }
            }
        }
    }
}

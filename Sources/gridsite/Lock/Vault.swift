import GridEmitter
import SiteModel

/// All that one password opens, in every language, before it is sealed.
struct Vault: Sendable {
    let address: Address
    let lock: Lock
    /// One for each language.
    let lockPages: [LockPage]
    let documents: [Document]
    /// A large album has very many, so they are listed only when it is sealed.
    let files: @Sendable () -> [PlannedFile]

    /// For what must be known of them without a password: their paths, and whether their template can be filled.
    var blankLockPages: [Document] { lockPages.map { $0.document("", "") } }

    /// That of the lock page at which a document is read, from the site's root.
    func folder(showing document: Document) -> String {
        let language = lockPages.map(\.language).first { !$0.isOwn && document.path.hasPrefix($0.folder) }
        return (language?.folder ?? "") + address.folder
    }

    static func all(in emission: Emission, of plan: SitePlan, lockedPages: [LockedPage]) -> [Vault] {
        guard !emission.lockPages.isEmpty else { return [] }
        let documents = Dictionary(grouping: emission.documents, by: \.audience.lock)
        let lockPages = Dictionary(grouping: emission.lockPages, by: \.lock)
        return lockedPages.compactMap { page in
            lockPages[page.lock].map {
                Vault(
                    address: page.address, lock: page.lock, lockPages: $0, documents: documents[page.lock, default: []]
                ) {
                    plan.files(behind: page.lock)
                }
            }
        }
    }
}

import Synchronization

/// A vault that is sealed when one of its lock pages is first asked for. That needs all its pictures, so it may take long.
final class ServedVault: Sendable {
    private let vault: Vault
    private let sealer: Sealer
    private let lockPagePaths: [String]
    private let sealing = Mutex(())
    private let sealed = Mutex<FileSet?>(nil)

    init(_ vault: Vault, sealer: Sealer) {
        self.vault = vault
        self.sealer = sealer
        lockPagePaths = vault.blankLockPages.map(\.path)
    }

    func file(at path: String) throws -> OutputFile? {
        if lockPagePaths.contains(path) { try seal() }
        return sealed.withLock { $0?[PathKey(path)] }
    }

    /// Requests for other files do not wait for this.
    private func seal() throws {
        try sealing.withLock { _ in
            guard sealed.withLock({ $0 == nil }) else { return }
            try sealer.project.render(vault.files())
            let files = FileSet([try sealer.seal(vault)])
            sealed.withLock { $0 = files }
        }
    }
}

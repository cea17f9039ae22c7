import MediaModel
import Synchronization

/// Counts pictures as the loader reads them, which takes long when a large site meets an empty cache. It says nothing
/// during the first second.
final class ReadingMeter<Inspector: MediaInspector>: MediaInspector {
    private let inspector: Inspector
    private let terminal: Terminal?
    private let state = Mutex((count: 0, nextReport: ContinuousClock.now + .seconds(1)))

    init(_ inspector: Inspector, terminal: Terminal?) {
        self.inspector = inspector
        self.terminal = terminal
    }

    func probe(_ path: String, as reading: Reading) -> Result<MediaFacts, MediaProblem> {
        defer { terminal.map(advance) }
        return inspector.probe(path, as: reading)
    }

    func probeAsset(_ path: String, as kind: AssetKind) -> Result<AssetFacts, MediaProblem> {
        defer { terminal.map(advance) }
        return inspector.probeAsset(path, as: kind)
    }

    func readXMPSidecar(_ path: String) -> Result<SidecarFacts, MediaProblem> { inspector.readXMPSidecar(path) }

    func inspectFile(_ path: String) -> Result<FileFacts, MediaProblem> { inspector.inspectFile(path) }

    private func advance(on terminal: Terminal) {
        let now = ContinuousClock.now
        state.withLock { state in
            state.count += 1
            guard now >= state.nextReport else { return }
            state.nextReport = now + .milliseconds(100)
            terminal.transientStatus("Reading pictures: \(state.count)")
        }
    }
}

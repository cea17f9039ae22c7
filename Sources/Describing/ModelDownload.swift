import Files
import Foundation
import SiteModel

/// Brings a pinned model into the cache. A file gets its name only once its checksum is right.
package struct ModelDownload {
    package let model: PinnedModel
    let folder: String
    private let endpoint: String
    private let missing: [PinnedModel.File]

    /// This reads what the cache has, to find what is missing or damaged.
    package init(of model: PinnedModel, intoCache cache: String, environment: [String: String]) {
        let folder = model.folder(inCache: cache)
        let mirror = environment["HF_ENDPOINT", default: ""]
        self.model = model
        self.folder = folder
        endpoint = mirror.isEmpty ? "https://huggingface.co" : mirror
        missing = model.files.filter { (try? sha256(ofFile: joinedPath(folder, $0.name))) != $0.sha256 }
    }

    /// It is 0 once the model is complete.
    package var byteCount: Int { missing.reduce(0) { $0 + $1.size } }
    package var megabytes: Int { max(1, byteCount / 1_000_000) }
    package var destination: ModelFolder { ModelFolder(path: folder, checksums: model.files.map(\.sha256)) }
    package var source: String { withoutCredentials(endpoint) }

    /// `progress` is told how many of the bytes are there. What has come before a stop is kept for the next run.
    package func run(until stop: StopSignal = StopSignal(), progress: (Int) -> Void) throws {
        var finished = 0
        for file in missing {
            try fetch(file, until: stop) { progress(finished + $0) }
            finished += file.size
        }
    }

    private func fetch(_ file: PinnedModel.File, until stop: StopSignal, progress: (Int) -> Void) throws {
        try stop.check()
        let path = joinedPath(folder, file.name)
        let partPath = path + ".part"
        try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
        let part = try writing { () throws(SystemError) in try OpenFile(partPath, flags: O_WRONLY | O_CREAT | O_APPEND)
        }
        guard flock(part.descriptor, LOCK_EX | LOCK_NB) == 0 else {
            throw Diagnostic(.error, at: nil, "another gridsite is downloading the model", remedy: "wait for that one")
        }
        var outcome = try complete(part, as: file, until: stop, progress: progress)
        if outcome?.cannotResume == true {
            try writing { () throws(SystemError) in _ = try SystemError.check(ftruncate(part.descriptor, 0)) }
            outcome = try complete(part, as: file, until: stop, progress: progress)
        }
        try stop.check()
        if let outcome, !outcome.isComplete, !outcome.wasStoppedByReceiver {
            throw Diagnostic(
                .error, at: nil, "cannot download \(file.name) from \(source) (\(outcome.message))",
                remedy:
                    "run again to go on from there, or give gridsite describe a folder that holds the model, with --model"
            )
        }
        guard (try? sha256(ofFile: partPath)) == file.sha256 else {
            unlink(partPath)
            throw Diagnostic(
                .error, at: nil, "what \(source) sent as \(file.name) has the wrong checksum, and was thrown away",
                remedy: "run again; if that does not help, check your proxy and HF_ENDPOINT")
        }
        try writing { () throws(SystemError) in _ = try SystemError.check(rename(partPath, path)) }
    }

    /// Adds what the part lacks, and never more than the file should have. Nil if it lacks nothing.
    private func complete(
        _ part: OpenFile, as file: PinnedModel.File, until stop: StopSignal, progress: (Int) -> Void
    ) throws(Diagnostic) -> Transfer.Outcome? {
        var size = try writing(part.size)
        guard size < file.size else { return nil }
        var failure: SystemError?
        let url = joinedPath(endpoint, "\(model.name)/resolve/\(model.revision)/\(file.name)")
        let outcome = try Transfer(url: url, offset: size).run { bytes in
            size += bytes.count
            guard size <= file.size else { return false }
            do throws(SystemError) { try part.write(bytes) } catch { failure = error }
            progress(size)
            return failure == nil && !stop.isRaised
        }
        if let failure { throw cannotWrite(failure) }
        return outcome
    }

    private func writing<Value>(_ work: () throws(SystemError) -> Value) throws(Diagnostic) -> Value {
        try Result(catching: work).mapError(cannotWrite).get()
    }

    private func cannotWrite(_ error: SystemError) -> Diagnostic {
        Diagnostic(
            .error, at: nil, "cannot write the model to \(folder): \(error.reason)",
            remedy: "mend that, or choose another folder with --cache")
    }
}

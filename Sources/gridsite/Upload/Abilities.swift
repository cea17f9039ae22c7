import Files
import SiteModel

/// What rclone says of the kind of storage at a destination.
struct Abilities: Sendable {
    private struct Answer: Decodable {
        enum CodingKeys: String, CodingKey {
            case root = "Root"
            case description = "String"
            case features = "Features"
        }

        var root: String
        var description: String
        var features: [String: Bool]
    }

    /// Resolved. Nil unless the destination is on this machine, under whatever name.
    let localFolder: String?
    /// A bucket keeps headers with each file, and has no folders of its own.
    let isBucket: Bool
    /// By Backblaze's own protocol, rather than by S3's.
    let isB2: Bool
    /// Whether a file is seen there while it is being written, and can be renamed.
    let needsStaging: Bool
    let allowsTwoFilesOfOneName: Bool
    let ignoresCase: Bool

    init(of destination: Destination) throws(Diagnostic) {
        RcloneVariables.prepare()
        let run = try Rclone(["backend", "features", destination.address])
        guard run.hasSucceeded else {
            let remedy =
                "name a folder, or a remote that \"rclone listremotes\" shows and \"rclone lsd\" can reach; "
                + "\"rclone config\" sets one up"
            throw run.failure("cannot publish here", at: destination, remedy: remedy)
        }
        let answer = try run.decoded(as: Answer.self)
        func has(_ feature: String) -> Bool { answer.features[feature] == true }
        localFolder = has("IsLocal") ? resolvedPath(answer.root) : nil
        isBucket = has("BucketBased") && !has("Move")
        isB2 = answer.description.hasPrefix("B2 ")
        allowsTwoFilesOfOneName = has("DuplicateFiles")
        needsStaging = has("Move") && !isBucket && !allowsTwoFilesOfOneName
        ignoresCase = has("CaseInsensitive")
    }
}

import Foundation

/// The environment that rclone runs in. Each of its flags can also be set by a variable, and people set those for other
/// work. How it connects is their business; what it lists, sends, deletes and prints is gridsite's.
enum RcloneVariables {
    private static let prefix = "RCLONE_"

    /// These are variables, since an older rclone refuses some as flags, and a flag does not always beat its settings.
    private static let fixed = [
        // A temporary name of rclone's own would be in no record, and so would stay for ever after a kill.
        "INPLACE": "true",
        "NO_UPDATE_DIR_MODTIME": "true",
        // A hard delete takes only the newest version of a file, and B2 then serves the one before.
        "B2_HARD_DELETE": "false",
        // Otherwise rclone tries to make the bucket, which a key for one bucket may not do.
        "S3_NO_CHECK_BUCKET": "true",
    ]

    /// A variable is taken away if its name starts with the words of one of these.
    private static let unwanted = [
        // These change what rclone prints.
        "LOG", "USE_JSON_LOG", "SYSLOG", "VERBOSE", "QUIET", "PROGRESS", "STATS", "DUMP", "COLOR", "HELP", "VERSION",
        "COMBINED", "DIFFER", "MATCH", "MISSING_ON", "ERROR", "DEST_AFTER", "RC",
        // These change which files it sees.
        "EXCLUDE", "INCLUDE", "FILTER", "FILES", "HASH", "IGNORE_CASE", "MIN_AGE", "MAX_AGE", "MIN_SIZE", "MAX_SIZE",
        "MAX_DEPTH", "METADATA_EXCLUDE", "METADATA_INCLUDE", "METADATA_FILTER", "LINKS", "COPY_LINKS", "LOCAL_LINKS",
        "B2_VERSIONS", "B2_VERSION_AT", "S3_VERSIONS", "S3_VERSION_AT", "S3_VERSION_DELETED",
        // These are options of the commands that list and read.
        "DIRS_ONLY", "RECURSIVE", "STAT", "HEAD", "TAIL", "OFFSET", "COUNT", "DISCARD", "SEPARATOR",
        // These change what it does with a file, or whether it does anything.
        "DRY_RUN", "INTERACTIVE", "IMMUTABLE", "IGNORE_EXISTING", "UPDATE", "SIZE_ONLY", "CHECKSUM", "NO_CHECK_DEST",
        "BACKUP_DIR", "SUFFIX", "COMPARE_DEST", "COPY_DEST", "NAME_TRANSFORM", "DELETE", "RMDIRS", "LEAVE_ROOT",
        "CREATE_EMPTY_SRC_DIRS",
    ]

    /// Call this before any other thread starts.
    static func prepare() {
        for name in ProcessInfo.processInfo.environment.keys where isUnwanted(name) { unsetenv(name) }
        for (name, value) in fixed { setenv(prefix + name, value, 1) }
    }

    static func isUnwanted(_ variable: String) -> Bool {
        guard variable.hasPrefix(prefix) else { return false }
        let name = variable.dropFirst(prefix.count)
        // A variable that describes one remote would beat the fixed ones.
        if name.hasPrefix("CONFIG_") { return name.hasSuffix("_HARD_DELETE") || name.hasSuffix("_NO_CHECK_BUCKET") }
        return unwanted.contains { name == $0 || name.hasPrefix($0 + "_") }
    }
}

/// Whether this is the few lines of text that Git LFS leaves in place of a file that it has not
/// fetched. The format keeps them under 1,024 bytes.
func isLFSPointer(start: Bytes) -> Bool {
    let versions = ["https://git-lfs.github.com/spec/", "https://hawser.github.com/spec/"]
    guard start.count < 1024, versions.contains(where: { start.has("version " + $0) }) else { return false }
    return start.split(separator: UInt8(ascii: "\n")).contains { $0.has("oid ") }
}

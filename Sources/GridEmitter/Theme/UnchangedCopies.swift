import SiteModel

/// The `digest` of each file that `init --templates` has written in some release. The test of the
/// promises lists those that a newly recorded release adds.
private let releasedDigests = """
    08b1a179 0975ca79 14d059c2 1835f982 23ec3d76 2678e490 2a3b75a4 2d78355b 34e8eaeb 3bd84a47
    44f5ddc5 49886588 4cd19e6a 50f51042 51d4438f 53fd3dfc 5759cde3 5e6e7e3e 64b882c4 65ec89a1
    6adadfea 6fd3fc8f 78b43e72 79289830 79be859e 79e19073 7a3b7ce2 7bbd18cb 7ea48420 83bfa563
    901be684 91f4b7ee 9aeb14c0 9c44fe9d 9ef857a1 a0973834 a141b36c a24ccf2b a4537e11 a5d2e8c3
    ab10b245 ab10c9b0 b565a366 b6823926 b73e8983 b8f0a2ac b95bc6a1 ba6a114b ba985b21 bca3b2f8
    c04dc884 c6d79170 cb862062 cda2d7ba cfd349ef d38b3bb0 d422892e d5cc711b db910b4c e4790e5b
    eada9a38 ee852610 ef73390b fb1e443c fb3eec06 fce8faa7 fefd3303
    """

/// Drops each file of the site's that is an unchanged copy of this theme or of a released one, so
/// that it follows the current theme.
func withoutUnchangedCopies(_ files: [ThemeFile]) -> [ThemeFile] {
    let ownNames = Set(files.filter { !$0.isBuiltIn }.map(\.name))
    let replaced = files.filter { $0.isBuiltIn && ownNames.contains($0.name) }
    guard !replaced.isEmpty else { return files }
    // A copy of a file that the theme no longer has may be what an edited one needs.
    let names = Set(replaced.map(\.name))
    let digests = Set(releasedDigests.split(whereSeparator: \.isWhitespace).map(String.init) + replaced.map(\.digest))
    return files.filter { $0.isBuiltIn || !names.contains($0.name) || !digests.contains($0.digest) }
}

extension ThemeFile {
    /// Of its name and text. Git and editors change line ends and add a byte-order mark by themselves,
    /// so neither is an edit.
    fileprivate var digest: String {
        let byteOrderMark = "\u{feff}".utf8
        let text = bytes.dropFirst(bytes.starts(with: byteOrderMark) ? byteOrderMark.count : 0)
        return shortHash(Array((name + "\n").utf8) + text.filter { $0 != UInt8(ascii: "\r") })
    }
}

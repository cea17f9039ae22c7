import SiteModel

/// The `digest` of each file that `init --templates` has written in some release. The test of the
/// promises lists those that a newly recorded release adds.
private let releasedDigests = """
    02e9548a 04bc5fe6 0866f7a5 08b1a179 0975ca79 0a149488 0a795cd2 0b3b63ff 0bca0132 0d44263b
    0efb546f 0f8e11af 10618db9 12170b4d 142778a8 14d059c2 15058aa0 16a0ecf5 1835f982 1a93175a
    1b5fe1cb 1d7c4228 1e2d1c50 1f0bdbea 23ec3d76 2678e490 2681e10c 289cf74c 2a354799 2a3b75a4
    2b6d3bca 2c650367 2d78355b 30ea65d2 323ffc66 34e8eaeb 364c92ed 3b07070a 3b526aa4 3bd84a47
    3cab5d05 3f3b633a 41bb630d 4259bfbf 429980f3 4378d9f8 44f5ddc5 467c573d 47dfc2ca 49886588
    4b202011 4b330a0d 4b3b5daf 4cd19e6a 4ff4f86f 503729c7 508e5287 50f51042 51d4438f 53fd3dfc
    54a14b05 5759cde3 57738971 583f23f5 591051de 5b53fdc8 5bb0d678 5bcbd27f 5c4442f4 5c46dd06
    5e6e7e3e 5e7c29bf 60f587cf 6191f57f 64b882c4 64f26da4 65558310 65bfdfe9 65ec89a1 6acac062
    6adadfea 6cee6d64 6cfea9ca 6de58d48 6fd3fc8f 719dad6c 71b820e2 7245834e 75838458 75b42786
    764ea227 76996f95 769ab61f 76d4e0f4 77014b36 784bf6ac 78b43e72 79289830 79be859e 79e19073
    7a3b7ce2 7b296510 7bbd18cb 7c550fd1 7ea48420 7ee8c107 81006c0a 8201acae 83bfa563 872e3898
    8ab3efee 8af92c49 8c1346d0 8d872ffe 8f2b7b04 8ff0df6c 901be684 909c0170 91422e9d 91f4b7ee
    9210c0d3 92f4b4a4 9421c9b5 9425943c 9726350c 97632701 9895fb9d 9aeb14c0 9c44fe9d 9cb4758e
    9ef857a1 a08837c0 a0973834 a141b36c a14a6baf a24ccf2b a4537e11 a5d2e8c3 a62827de a7262004
    a7939f7c a9684c28 ab10b245 ab10c9b0 b3a070a2 b565a366 b6823926 b72bce6d b73e8983 b7454724
    b8f0a2ac b95bc6a1 ba6a114b ba985b21 badc9396 bca3b2f8 be2a668d c04dc884 c6d3677a c6d79170
    c9736343 c9988196 cb3ed89e cb862062 cda2d7ba cfd349ef d07413de d0f8df65 d38b3bb0 d422892e
    d5593c88 d5c86b90 d5cc711b d6f9ba49 d8aa756e db910b4c dc72180e dcb9e109 dd66b605 e10bb3b9
    e3841129 e4790e5b e4baf827 e612f31c e6546d1e e6e00ea6 e9941980 e9f72930 eaa400bd eac4b79a
    eada9a38 eafa0d36 ec99bada ed7d42d2 ee2cabd6 ee852610 ef73390b f0444e39 f6c1d26a f86b4e11
    f96a32ea f9e59140 fa42c3f0 fb1e443c fb231639 fb299d83 fb3eec06 fce8faa7 fd01270a fd445ba3
    fec45181 fefd3303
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

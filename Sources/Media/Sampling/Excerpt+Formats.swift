import MediaModel

/// Where each format keeps what its header is made from.
extension Excerpt {
    /// Enough for the start of a picture's data, with its tables and its profile.
    private static let startLength = 1 << 16
    /// No RAW file has more pictures in one list.
    private static let mostDirectories = 16

    /// False for a format that has no such places.
    func fetchHeader(of format: FileFormat) -> Bool {
        switch format {
        case .heic, .avif: fetchHEIF()
        case .jpegXL: fetchJPEGXL()
        case .webp: fetchWebP()
        case .bmp: fetchBMP()
        case .raw: fetchRaw()
        case .jpeg, .png, .tiff, .gif, .svg, .video, .pdf, .sound: return false
        }
        return true
    }

    /// EXIF and XMP lie among the pictures' data, and so may the few bytes that describe a grid of tiles.
    private func fetchHEIF() {
        let boxes = Box.all(in: self)
        for box in boxes where box.type == "ftyp" || box.type == "meta" { fetch(box.whole) }
        let pictures = (HEIF(bytes[...])?.pictureData ?? []).filter { $0.count > 64 }
        let ordered = pictures.sorted { $0.lowerBound < $1.lowerBound }
        for box in boxes where box.type == "mdat" {
            var start = box.body.lowerBound
            for picture in ordered where picture.overlaps(box.body) {
                fetch(at: start, count: picture.lowerBound - start)
                start = max(start, picture.upperBound)
            }
            fetch(at: start, count: box.body.upperBound - start)
        }
    }

    private func fetchJPEGXL() {
        fetch(at: 0, count: Self.startLength)
        guard bytes[...].has("JXL ", at: 4) else { return }
        for box in Box.all(in: self) {
            let isPicture = box.type == "jxlc" || box.type == "jxlp"
            fetch(isPicture ? box.body.prefix(Self.startLength) : box.body)
        }
    }

    /// Each chunk is a type, a length, and a padded body. A frame has sixteen bytes of its own, and then chunks.
    private func fetchWebP() {
        var start = 12
        while let head = part(at: start, count: 8), let length = head.number(at: 4, width: 4, isBigEndian: false) {
            let isPicture = ["VP8 ", "VP8L", "ALPH", "ANMF"].contains { head.has($0) }
            fetch(at: start + 8, count: isPicture ? min(length, 32) : length)
            start += 8 + (head.has("ANMF") ? 16 : length + length % 2)
        }
    }

    /// A profile follows the pixels.
    private func fetchBMP() {
        fetch(at: 0, count: FileFormat.signatureLength)
        guard bytes[...].has("DEBM", at: 70), let offset = number(at: 126, width: 4, isBigEndian: false) else { return }
        fetch(at: 14 + offset, count: count)
    }

    /// Both ends, the tags, and the start of whatever may be a preview.
    private func fetchRaw() {
        fetch(at: 0, count: RawFile.metadataLength)
        fetch(at: max(0, count - Self.startLength), count: Self.startLength)
        if let exif = Exif(structure: self) { _ = (exif.metadataBlock(in: .western), exif.xmpPacket, exif.iptcBlock) }
        let inBoxes = bytes[...].has("ftyp", at: 4) ? Box.all(in: self).map(\.body.lowerBound) : []
        for start in inBoxes + startsOfPicturesInTIFF() { fetch(at: start, count: Self.startLength) }
    }

    private func startsOfPicturesInTIFF() -> [Int] {
        guard let first = TIFFDirectory(self) else { return [] }
        let (strips, subdirectories, jpeg) = (0x111, 0x14a, 0x201)
        let pages = Array(sequence(first: first, next: \.next).prefix(Self.mostDirectories))
        let places = pages.flatMap { $0.integers(subdirectories).prefix(Self.mostDirectories) }
        let inner = places.compactMap { TIFFDirectory(self, at: $0, isBigEndian: first.isBigEndian) }
        return places + (pages + inner).flatMap { [$0.integer(strips), $0.integer(jpeg)] }.compactMap { $0 }
    }
}

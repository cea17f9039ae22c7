import MediaModel

/// libheif could put the tiles together. But that of Debian 12 takes each of them to RGB, even when it is asked
/// for YCbCr, and so needs about half as long again.
extension HEVCPicture {
    /// After the picture's own turns. Nil if a tile is damaged, or unlike the others, or in an unusual coding.
    ///
    /// It throws where a tile ends early, since libheif would show what there is of it and say nothing.
    func planes(at scale: DecodeScale) throws(MediaProblem) -> Planes? {
        HEVCFrame.startPicturesBlank()
        var canvas: Canvas?
        var isUnfinished = false
        for (index, tile) in tiles.enumerated() {
            let (row, column) = index.quotientAndRemainder(dividingBy: columnCount)
            let isCopied = HEVCFrame.decoding(tile) { frame in
                canvas = canvas ?? blankCanvas(for: frame)
                guard let canvas, frame.size == tileSize, frame.chromaBlock == canvas.chromaBlock else { return false }
                isUnfinished = frame.isUnfinished
                return frame.copy(into: canvas.planes, column: column, row: row)
            }
            if isUnfinished { throw .damaged }
            guard isCopied == true else { return nil }
        }
        guard let canvas else { return nil }
        canvas.recoding.apply(to: canvas.planes, chromaBlock: canvas.chromaBlock)
        return canvas.planes.reduced(to: scale).map { $0.turned(orientation) }
    }

    /// The whole picture, in the format of its first tile.
    private struct Canvas {
        var planes: Planes
        var chromaBlock: PixelSize
        var recoding: YCbCrRecoding
    }

    private func blankCanvas(for frame: HEVCFrame) -> Canvas? {
        guard let block = frame.chromaBlock, let recoding = YCbCrRecoding(from: coding ?? frame.coding),
            tileSize.width.isMultiple(of: block.width), tileSize.height.isMultiple(of: block.height)
        else { return nil }
        return Canvas(planes: Planes(size: size, chromaBlock: block), chromaBlock: block, recoding: recoding)
    }
}

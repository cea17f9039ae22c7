import CIsal
import Foundation

/// Reads a zlib stream that lies in stretches of a file, through ISA-L, which is nearly twice as quick as zlib.
final class StreamInflater {
    private let state: UnsafeMutableRawPointer
    private let source: any ByteSource
    private var unread: ArraySlice<Range<Int>>
    private var input: Bytes = []
    private var isFinished = false

    init?(_ source: any ByteSource, stretches: [Range<Int>]) {
        guard let state = gridsite_inflater_new() else { return nil }
        self.state = state
        self.source = source
        unread = stretches.filter { !$0.isEmpty }[...]
    }

    deinit { free(state) }

    /// Gives how many bytes it wrote, which are fewer than `count` only at the stream's end. Nil if it is damaged.
    func read(_ count: Int, into target: UnsafeMutableRawPointer) -> Int? {
        var written = 0
        while written < count, !isFinished {
            if input.isEmpty { input = nextPiece() ?? [] }
            let room = UInt32(clamping: count - written)
            let step = input.withUnsafeBytes {
                gridsite_inflate(state, $0.baseAddress, UInt32($0.count), target + written, room)
            }
            isFinished = step.isFinished != 0
            let isStuck = step.readCount == 0 && step.writtenCount == 0 && !isFinished
            if step.isDamaged != 0 || isStuck { return nil }
            input = input.dropFirst(step.readCount)
            written += step.writtenCount
        }
        return written
    }

    private func nextPiece() -> Bytes? {
        guard let stretch = unread.popFirst() else { return nil }
        let piece = stretch.prefix(SourceFile.pieceLength)
        if piece != stretch { unread.insert(stretch.dropFirst(piece.count), at: unread.startIndex) }
        return source.part(at: piece.lowerBound, count: piece.count)
    }
}

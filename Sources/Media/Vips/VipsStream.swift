import CVips
import Foundation

/// Feeds a file to libvips, piece by piece. libvips calls from one thread at a time.
final class VipsStream {
    private let file: SourceFile
    private var position = 0

    init(_ file: SourceFile) {
        self.file = file
    }

    func load(with loader: String, options: String) -> VipsPicture? {
        let read: GridsiteRead = { _, buffer, count, context in
            let target = UnsafeMutableRawBufferPointer(start: buffer, count: Int(count))
            return gint64(VipsStream.at(context)?.read(into: target) ?? -1)
        }
        let seek: GridsiteSeek = { _, offset, origin, context in
            gint64(VipsStream.at(context)?.seek(to: Int(offset), from: origin) ?? -1)
        }
        let release: GDestroyNotify = { context in
            if let context { Unmanaged<VipsStream>.fromOpaque(context).release() }
        }
        let context = Unmanaged.passRetained(self).toOpaque()
        return VipsPicture(gridsite_load_stream(loader, options, read, seek, context, release))
    }

    private static func at(_ context: UnsafeMutableRawPointer?) -> VipsStream? {
        context.map { Unmanaged<VipsStream>.fromOpaque($0).takeUnretainedValue() }
    }

    /// Gives the number of bytes read, or nil on failure.
    private func read(into target: UnsafeMutableRawBufferPointer) -> Int? {
        let length = max(0, min(target.count, file.count - position))
        for start in stride(from: 0, to: length, by: SourceFile.pieceLength) {
            let count = min(SourceFile.pieceLength, length - start)
            guard let piece = file.part(at: position + start, count: count) else { return nil }
            piece.withUnsafeBytes { UnsafeMutableRawBufferPointer(rebasing: target[start...]).copyMemory(from: $0) }
        }
        position += length
        return length
    }

    /// Gives the new position, or nil if there can be none such.
    private func seek(to offset: Int, from origin: Int32) -> Int? {
        let base =
            switch origin {
            case SEEK_CUR: position
            case SEEK_END: file.count
            default: 0
            }
        let (target, overflows) = base.addingReportingOverflow(offset)
        guard !overflows, target >= 0 else { return nil }
        position = target
        return target
    }
}

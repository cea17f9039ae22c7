import CVips
import Foundation
import Synchronization

/// What libvips has said of the machine so far.
///
/// All threads share one buffer of errors, so a text may be about any picture and is never shown.
/// Whichever thread takes it notes here what the others need to know.
struct VipsErrors {
    var shortageCount = 0
    var lastShortage: Shortage?
    var hasLackedCodec = false

    private static let shared = Mutex(VipsErrors())

    /// Takes in what is new in the buffer.
    static func collect() -> VipsErrors {
        shared.withLock { errors in
            errors.note(takeText())
            return errors
        }
    }

    private mutating func note(_ text: String) {
        guard !text.isEmpty else { return }
        if let shortage = Shortage(mentionedIn: text) {
            shortageCount += 1
            lastShortage = shortage
        }
        if ["Unsupported codec", "No decoding plugin"].contains(where: text.contains) { hasLackedCodec = true }
    }

    private static func takeText() -> String {
        guard let text = vips_error_buffer_copy() else { return "" }
        defer { g_free(text) }
        return String(cString: text)
    }
}

/// What a template is filled with.
///
/// A name is looked up from the innermost section outwards, and the first object that has the key answers, even with
/// `null`. So give an object all of its keys, or an item without a title will show its page's.
package enum Value: Sendable, Equatable {
    case null
    case flag(Bool)
    case text(String)
    case list([Value])
    case object([String: Value])

    /// Whether a section is shown for this value. Empty texts and lists count as absent.
    var isPresent: Bool {
        switch self {
        case .null: false
        case .flag(let flag): flag
        case .text(let text): !text.isEmpty
        case .list(let list): !list.isEmpty
        case .object: true
        }
    }
}

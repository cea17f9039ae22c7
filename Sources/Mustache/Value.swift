/// What a template is filled with.
package enum Value: Sendable {
    case null
    case flag(Bool)
    case text(String)
    case list([Value])
    case object([String: Value])
}

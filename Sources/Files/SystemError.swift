import Foundation

/// A failed system call.
package struct SystemError: Error {
    package var code: Int32

    /// Takes `errno`, so nothing may come between the call and this.
    package init(code: Int32 = errno) { self.code = code }

    /// Passes on a system call's result, unless that says it failed.
    @discardableResult
    package static func check<Value: SignedInteger>(_ result: Value) throws(SystemError) -> Value {
        if result < 0 { throw SystemError() }
        return result
    }

    /// "permission denied"
    package var reason: String { String(cString: strerror(code)).lowercased() }
}

import Foundation
import SiteModel

/// A failed system call.
struct SystemError: Error {
    var code: Int32

    /// Takes `errno`, so nothing may come between the call and this.
    init(code: Int32 = errno) { self.code = code }

    /// Passes on a system call's result, unless that says it failed.
    @discardableResult
    static func check<Value: SignedInteger>(_ result: Value) throws(SystemError) -> Value {
        if result < 0 { throw SystemError() }
        return result
    }

    func diagnostic(_ action: String, file: String? = nil) -> Diagnostic {
        let remedy: String? =
            switch code {
            case ENOSPC, EDQUOT: "free some space, and run again"
            case EACCES, EPERM, EROFS: "check the permissions, or choose another folder"
            case ENAMETOOLONG: "use a shorter name or slug"
            default: nil
            }
        let cause = "\(action): \(String(cString: strerror(code)).lowercased())"
        return Diagnostic(.error, at: file.map { SourceLocation(file: $0) }, cause, remedy: remedy)
    }
}

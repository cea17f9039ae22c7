import Files
import Foundation
import SiteModel

extension SystemError {
    func diagnostic(_ action: String, file: String? = nil) -> Diagnostic {
        let remedy: String? =
            switch code {
            case ENOSPC, EDQUOT: "free some space, and run again"
            case EACCES, EPERM, EROFS: "check the permissions, or choose another folder"
            case ENAMETOOLONG: "use a shorter name or slug"
            default: nil
            }
        let cause = "\(action): \(reason)"
        return Diagnostic(.error, at: file.map { SourceLocation(file: $0) }, cause, remedy: remedy)
    }
}

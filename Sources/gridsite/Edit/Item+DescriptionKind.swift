import GridEmitter
import SiteModel

extension Item {
    /// As `check` counts it.
    var descriptionKind: DescriptionKind {
        if hasSuggestedLabel { return .suggested }
        return isDescribed ? .written : .missing
    }
}

import GridEmitter
import SiteModel

extension Item {
    /// As `check` counts it.
    var descriptionKind: DescriptionKind {
        if writtenLabel == nil, suggestedSentence != nil || !suggestedWords.isEmpty { return .suggested }
        return isDescribed ? .written : .missing
    }
}

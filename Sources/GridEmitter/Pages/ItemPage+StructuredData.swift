import MediaModel
import SiteModel

extension ItemPage {
    /// schema.org's `ImageObject`, `VideoObject` or `CreativeWork`, as JSON-LD. It says nothing that the page does not.
    ///
    /// Search engines refuse a `VideoObject` without an `uploadDate`, so a video of no known day is a `MediaObject`.
    func structuredData(title: String, description: String?, links: Links) -> String {
        let (facts, large) = (item.picture?.facts, item.picture?.large)
        let isObject = !item.views.isEmpty
        let isVideo = facts?.kind == .video && !isObject
        let date = item.date?.inexact == nil ? item.date : nil
        let isDatedVideo = isVideo && date?.day != nil
        let videoType = isDatedVideo ? "VideoObject" : "MediaObject"
        var json = JSONWriter()
        json.object { json in
            json.field("@context", "https://schema.org")
            json.field("@type", isVideo ? videoType : isObject ? "CreativeWork" : "ImageObject")
            json.field("name", title)
            json.field("description", description)
            json.field("url", links.page(address))
            json.field("contentUrl", isObject ? nil : large.map { links.file($0.file) })
            json.field("thumbnailUrl", large.map { links.file($0.stills[0].rendition) })
            json.field(isDatedVideo ? "uploadDate" : "dateCreated", date?.isoDay)
            json.field("duration", isVideo ? facts?.duration.map { "PT\(decimal($0, places: 0))S" } : nil)
            json.field("keywords", item.tags.isEmpty ? nil : item.tags.map(\.name).joined(separator: ", "))
            json.field("creditText", item.fields[.credit]?.text)
            json.field("copyrightNotice", item.fields[.copyright]?.text)
            json.field("license", item.fields[.license]?.text)
        }
        return json.text
    }
}

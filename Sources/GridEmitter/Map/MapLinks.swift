import MediaModel
import SiteModel

extension Links {
    /// Where an item's details lead to. It follows from the position alone, so no album depends on the map.
    ///
    /// scripts/map/arrival.js goes on from the front page to the closest map that has the position.
    func map(showing position: Position) -> String {
        let (latitude, longitude) = (decimal(position.latitude, places: 6), decimal(position.longitude, places: 6))
        return page(BrowseIndex.map.address, fragment: "") + "at=\(latitude),\(longitude)"
    }
}

extension SiteContext {
    /// What the map's pages load, and no other page does.
    var mapFiles: [Document] { maps.isEmpty ? [] : [theme.scripts.map.document] }
}

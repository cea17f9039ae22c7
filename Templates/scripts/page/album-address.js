import { itemAddress } from "./address.js";
import { gallery } from "./gallery.js";
import { originalPath } from "./language.js";
import { siteURL } from "./site.js";

/**
 * An item's place in its own album, which outlasts a search or a tag.
 * @param {import("./gallery.js").Item} item
 */
export function addressInAlbum({ id, album }) {
  if (!album) return itemAddress(siteURL(gallery.folder ?? ""), id);
  // Away from its album, an id starts with that album's path, which has no language in it.
  const [page, root] = [siteURL(album[1]), siteURL("")];
  const depth = originalPath(page, root).slice(root.length).split("/").length;
  return itemAddress(page, id.split("/").slice(depth).join("/"));
}

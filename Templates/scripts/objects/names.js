// How an address names a view.

import { placeInViewer } from "../page/gallery.js";

/**
 * What an address calls one view of an item.
 * @param {string} id
 * @param {number} view From 0.
 */
export function nameOfView(id, view = 0) {
  return view ? `${id}/view-${view + 1}` : id;
}

/** @param {string} name Of an item, or of one of its views. */
export function splitName(name) {
  const [, id, number] = /^(.+)\/view-([1-9]\d*)$/s.exec(name) ?? [];
  return id && placeInViewer(name) < 0 ? { id, view: Number(number) - 1 } : { id: name, view: 0 };
}

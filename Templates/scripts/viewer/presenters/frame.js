import { create } from "../../page/dom.js";
import { stage } from "../dialog.js";

/**
 * Puts one kind of asset on the stage. It resolves when that can be seen, and calls `fail` if it cannot be had.
 * @typedef {(item: import("../../page/gallery.js").Item, fail: () => void) => Promise<unknown> | void} Presenter
 */

/**
 * Clears the stage for a box of the item's shape.
 * @param {import("../../page/gallery.js").Item} item
 */
export function newFrame({ size: [width, height] = [1, 1], transparent }) {
  const frame = create("div", { className: `viewer-frame${transparent ? " is-transparent" : ""}` });
  frame.style.setProperty("--aspect", String(width / height));
  stage.replaceChildren(frame);
  return frame;
}

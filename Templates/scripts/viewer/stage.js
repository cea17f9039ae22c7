// Shows one asset, through the presenter for its kind.

import { create, find } from "../page/dom.js";
import { say } from "../page/words.js";
import { showProblem, stage } from "./dialog.js";
import { presentPicture } from "./presenters/picture.js";
import { presentSound, presentVideo } from "./presenters/players.js";
import { presentRecord, presentText } from "./presenters/words.js";
import { sourceFor, supply } from "./sources.js";

/** @typedef {import("../page/gallery.js").Item} Item */

const presenters = {
  picture: presentPicture,
  page: presentPicture,
  video: presentVideo,
  sound: presentSound,
  text: presentText,
  record: presentRecord,
};

/** @type {Item | undefined} */
let shown;

/** @param {Item} item */
export function prefetch(item) {
  if (item.sources) supply(create("img", { fetchPriority: "low" }), sourceFor(item).url).catch(() => {});
}

/**
 * Resolves when the item can be seen, or has failed.
 * @param {Item} item
 * @returns {Promise<unknown>}
 */
export function present(item) {
  shown = item;
  const presented = presenters[item.kind ?? "picture"](item, () => {
    if (box?.isConnected) showProblem(say("picture_failed"), () => (showProblem(""), present(item)));
  });
  const box = stage.firstElementChild;
  return Promise.resolve(presented);
}

/**
 * Swaps in a larger file once it is decoded, if the zoom or the stage has outgrown the present one.
 * @param {number} zoom
 */
export function sharpen(zoom) {
  const picture = /** @type {HTMLImageElement | null} */ (find(".viewer-picture", stage));
  if (!picture || !shown) return;
  const { pixels, url } = sourceFor(shown, zoom);
  if (pixels <= Number(picture.dataset.pixels)) return;
  picture.dataset.pixels = String(pixels);
  supply(create("img"), url).then(async (larger) => {
    await larger.decode();
    if (picture.dataset.pixels === String(pixels)) picture.src = larger.src;
  }).catch(() => {});
}

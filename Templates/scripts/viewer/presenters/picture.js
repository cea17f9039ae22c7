// Shows a picture or a page: at once as its tile, and then sharp.

import { create } from "../../page/dom.js";
import { cellOf } from "../../page/gallery.js";
import { sourceFor, supply } from "../sources.js";
import { startTiles } from "../tiles.js";
import { newFrame } from "./frame.js";

/**
 * The tile's picture where its crop came from, over a blur of itself that stands in for the rest.
 * @param {import("../../page/gallery.js").Item} item
 */
function standIns(item) {
  const tile = cellOf(item.id)?.querySelector("img");
  if (!item.size || !tile?.naturalWidth) {
    // The copy is painted with the tile's own gradient, whose id must stay unique.
    const colours =
      /** @type {Element | undefined} */ (cellOf(item.id)?.querySelector(".placeholder")?.cloneNode(true));
    colours?.querySelector("linearGradient")?.remove();
    return colours ? [colours] : [];
  }
  const sharp = create("img", { className: "viewer-tile", alt: "", src: tile.currentSrc });
  const widening = tile.naturalWidth / tile.naturalHeight / (item.size[0] / item.size[1]);
  // A crop is centred on the focus, as far as the picture's edges allow.
  sharp.style.objectPosition = [widening, 1 / widening].map((share, axis) => {
    const focus = item.focus?.[axis] ?? 50;
    return `${share < 1 ? Math.max(0, Math.min(100, (focus - 50 * share) / (1 - share))) : 50}%`;
  }).join(" ");
  return item.transparent ? [sharp] : [create("img", { className: "viewer-blur", alt: "", src: sharp.src }), sharp];
}

/** @type {import("./frame.js").Presenter} */
export function presentPicture(item, fail) {
  const frame = newFrame(item);
  if (!item.vector) frame.style.setProperty("--natural-width", `${item.size?.[0]}px`);
  const { pixels, url } = sourceFor(item);
  const early = standIns(item);
  const picture = create("img", { className: "viewer-picture", alt: item.label, draggable: false });
  picture.dataset.pixels = String(pixels);
  frame.append(...early, picture);
  startTiles(item, picture, frame);
  const decoded = supply(picture, url).then(() => picture.decode());
  return decoded.then(() => early.forEach((image) => image.remove()), fail);
}

// The row of an object's views, under the one that is shown.

import { placesInRow } from "../objects/describing.js";
import { create, find } from "../page/dom.js";
import { siteURL } from "../page/site.js";
import { say } from "../page/words.js";
import { dialog } from "./dialog.js";
import { supply } from "./sources.js";

/** With its gap, in CSS pixels. */
const thumbnailWidth = 48;

const row = create("div", { className: "viewer-views" });
row.setAttribute("role", "group");
row.setAttribute("aria-label", say("views"));

/**
 * @param {import("../page/gallery.js").Item} view
 * @param {number} place
 */
function thumbnail(view, place) {
  const button = create("button", { type: "button", title: view.label });
  button.dataset.view = String(place);
  button.setAttribute("aria-label", view.label);
  if (view.tile) supply(button.appendChild(create("img", { alt: "" })), siteURL(view.tile)).catch(() => {});
  if (!view.tile || view.kind === "page") button.append(create("span", {}, String(place + 1)));
  return button;
}

/**
 * @param {import("../page/gallery.js").Item[]} views
 * @param {number} present
 */
export function showThumbnails(views, present) {
  const words = find(".viewer-words", dialog);
  if (!words || views.length < 2) return row.remove();
  const hadFocus = row.contains(document.activeElement);
  const room = Math.max(3, Math.min(11, Math.floor(words.clientWidth / thumbnailWidth)));
  row.replaceChildren(...placesInRow(present, views.length, room).map((place) => thumbnail(views[place], place)));
  words.prepend(row);
  const own = find(`[data-view="${present}"]`, row);
  own?.setAttribute("aria-current", "true");
  if (hadFocus) own?.focus();
}

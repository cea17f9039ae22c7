// The switch of languages takes along what the visitor has open: a picture, a search, or a page behind a lock.

import { namedItem } from "./page/address.js";
import { addressInAlbum } from "./page/album-address.js";
import { closest, find, findAll } from "./page/dom.js";
import { listen, viewedItem } from "./page/gallery.js";
import { languages, originalPath } from "./page/language.js";
import { siteURL } from "./page/site.js";
import { markUntranslated } from "./page/untranslated.js";

const root = siteURL("");

/**
 * Where the visitor is, in another language. A search finds other things there, so its picture is shown in its album.
 * @param {string} code
 */
function addressIn(code) {
  const found = find("form.search[data-index]") && viewedItem(namedItem());
  const here = found ? addressInAlbum(found) : location.href;
  const folder = languages?.folders.find((folder) => folder === `${code.toLowerCase()}/`) ?? "";
  return root + folder + originalPath(here, root).slice(root.length);
}

// A link may also be opened in a new tab or copied, so it is made right at the first sign of interest.
for (const name of ["pointerdown", "focusin", "click"]) {
  document.addEventListener(name, ({ target }) => {
    const link = closest(target, ".languages a");
    if (link instanceof HTMLAnchorElement && location.href.startsWith(root)) link.href = addressIn(link.hreflang);
  }, true);
}

/** @param {Element | null} [except] */
function closeLists(except) {
  for (const list of findAll(".languages[open]")) if (list !== except) list.removeAttribute("open");
}

for (const name of ["click", "focusin"]) {
  document.addEventListener(name, ({ target }) => closeLists(closest(target, ".languages")));
}

document.addEventListener("keydown", (event) => {
  const list = closest(event.target, ".languages[open]");
  if (!list || event.key !== "Escape") return;
  // Otherwise the viewer would close too.
  event.preventDefault();
  closeLists();
  find("summary", list)?.focus();
});

listen("view", (id) => {
  const [viewer, title] = [find("dialog.viewer"), find(".viewer-title")];
  title?.removeAttribute("lang");
  title?.setAttribute("dir", "auto");
  if (viewer) markUntranslated(viewer, viewedItem(id)?.untranslated);
});

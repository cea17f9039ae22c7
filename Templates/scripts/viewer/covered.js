// The page behind the viewer. In every frame a browser looks at each picture that waits to be scrolled to, even where
// nothing is drawn. So those leave the page while it is covered, and a step costs the same in any album.

import { listen } from "../page/gallery.js";

/** @type {Map<Comment, HTMLImageElement>} Each picture that has left, by the mark that keeps its place. */
const absent = new Map();
const { classList } = document.documentElement;

/** @param {ParentNode} within */
function removeWaitingPictures(within) {
  for (const picture of within.querySelectorAll("img")) {
    if (picture.complete || !picture.closest(".cell")) continue;
    const mark = new Comment();
    picture.replaceWith(mark);
    absent.set(mark, picture);
  }
}

export function cover() {
  classList.add("is-covered");
  removeWaitingPictures(document);
}

export function uncover() {
  for (const [mark, picture] of absent) mark.replaceWith(picture);
  absent.clear();
  classList.remove("is-covered");
}

listen("cells", (cells) => classList.contains("is-covered") && cells.forEach(removeWaitingPictures));

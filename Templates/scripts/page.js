// The script of every page. It runs before the first paint, so that what it switches on never moves the page.

import { startAddress } from "./page/address.js";
import { readPage } from "./page/gallery.js";
import { startKeyboard } from "./page/keyboard.js";
import { canFetch, startPaging } from "./page/paging.js";

document.documentElement.classList.add("has-script");
document.documentElement.classList.toggle("can-page", canFetch);

addEventListener("error", ({ target }) => {
  if (target instanceof HTMLImageElement) target.classList.add("is-missing");
}, true);

document.addEventListener("DOMContentLoaded", () => {
  readPage();
  startKeyboard();
  startPaging();
  startAddress();
});

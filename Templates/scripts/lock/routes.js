// Going from one locked page to another changes only the fragment. The lock page is then loaded again, to open the other.

import { namedItem } from "../page/address.js";
import { closest, hasModifier } from "../page/dom.js";
import { originalPath } from "../page/language.js";
import { attempt, siteURL, splitAddress } from "../page/site.js";

const pause = 150;
const routeOf = (/** @type {string} */ url) => splitAddress(url)[0].split("#")[1] ?? "";
const route = routeOf(location.href);
const lockPath = originalPath(new URL(".", location.href).pathname, new URL(siteURL("")).pathname);
let isLeaving = false;

/** The browser cannot restore a place in a page that is not there yet. */
const placeKey = (/** @type {string} */ route) => `gridsite:scroll:${lockPath}#${route}`;

/** @param {Event} event */
function followRoute(event) {
  if (routeOf(location.href) === route && !location.hash.startsWith("#key=")) return showAnchor();
  event.stopImmediatePropagation();
  if (isLeaving) return;
  isLeaving = true;
  scrollTo(0, 0);
  location.reload();
}

function showAnchor() {
  document.getElementById(namedItem())?.scrollIntoView();
}

function rememberPlace() {
  if (!isLeaving && routeOf(location.href) === route) {
    attempt(() => sessionStorage.setItem(placeKey(route), `${scrollY}`));
  }
}

/** @param {MouseEvent} event */
function onLink(event) {
  const link = closest(event.target, "a[href]");
  if (!(link instanceof HTMLAnchorElement) || hasModifier(event)) return;
  const written = link.getAttribute("href") ?? "";
  rememberPlace();
  if (!written.startsWith("#")) {
    // A link leads to the top of its page. Only Back leads to where one was.
    if (routeOf(link.href) !== route) attempt(() => sessionStorage.removeItem(placeKey(routeOf(link.href))));
  } else if (route) {
    // A bare fragment would lead to the first page.
    event.preventDefault();
    const target = document.getElementById(namedItem(written));
    target?.setAttribute("tabindex", "-1");
    target?.focus();
  }
}

export function startRoutes() {
  addEventListener("popstate", followRoute);
  addEventListener("hashchange", followRoute);
  document.addEventListener("click", onLink);
  let timer = 0;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(rememberPlace, pause);
  }, { passive: true });
  if (namedItem()) showAnchor();
  else scrollTo(0, Number(attempt(() => sessionStorage.getItem(placeKey(route))) ?? 0));
}

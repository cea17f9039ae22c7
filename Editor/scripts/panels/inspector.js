import { select } from "../board/selecting.js";
import { button, fill, make } from "../dom.js";
import { openPage, selectedItems, state, update, watch } from "../state.js";
import { say } from "../words.js";
import { itemsPanel } from "./items.js";
import { pagePanel, sitePanel } from "./page.js";

/** @import { Item, Page, Part, View } from "../types.d.ts" */

const head = make("div", { class: "panel-head" });
const body = make("div", { class: "panel-body" });

/** What is selected: one item, many, the album or the site. */
export const inspector = make("aside", { "aria-label": say("inspector"), onkeydown: onKey }, head, body);

/** @type {Part | undefined} */
let panel;
let [subject, form] = ["", ""];

watch(["view", "selection", "showsSite", "breakpoint", "changesOneBreakpoint"], () => {
  const view = state.view;
  const page = view && openPage(view);
  if (!view || !page) return;
  const items = selectedItems();
  const nextSubject = JSON.stringify([page.id, state.showsSite, items.map(({ id, absence }) => [id, absence?.reason])]);
  const nextForm = JSON.stringify([
    state.breakpoint,
    state.changesOneBreakpoint,
    view.keys.item.map(({ name }) => name),
    view.languages.map(({ code }) => code),
  ]);
  if (nextSubject !== subject || nextForm !== form) {
    const top = nextSubject === subject ? body.scrollTop : 0;
    [subject, form] = [nextSubject, nextForm];
    rebuild(view, page, items);
    body.scrollTo(0, top);
  }
  panel?.sync(view);
});

/**
 * @param {View} view
 * @param {Page} page
 * @param {Item[]} items
 */
function rebuild(view, page, items) {
  const focused = document.activeElement;
  // Leaving a field saves it.
  if (focused instanceof HTMLElement && inspector.contains(focused)) focused.blur();

  if (items.length) {
    const name = items.length === 1 ? items[0].name ?? items[0].id : say("selected", { count: items.length });
    fill(head, make("h2", {}, name), button(say("done"), leave));
    panel = itemsPanel(view, items);
  } else {
    const own = say(page.isAlbum ? "album" : "page");
    fill(head, make("h2", { class: "unseen" }, state.showsSite ? say("site") : own), tabs(own));
    panel = state.showsSite ? sitePanel(view) : pagePanel(view, page);
  }
  fill(body, panel.element);
  panel.sync(view);
  if (focused && !focused.isConnected) document.getElementById(focused.id)?.focus();
}

/** @param {string} own */
function tabs(own) {
  const buttons = [false, true].map((showsSite) => {
    const attributes = { id: `shows-site-${showsSite}`, "aria-pressed": String(showsSite === state.showsSite) };
    return button(showsSite ? say("site") : own, () => update({ showsSite }), attributes);
  });
  return make("div", { class: "segments" }, ...buttons);
}

function focusTile() {
  /** @type {HTMLElement | null} */ (document.querySelector("[role=option][aria-selected=true]"))?.focus();
}

function leave() {
  focusTile();
  select([]);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Escape") focusTile();
}

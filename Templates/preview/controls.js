// The preview's own page. Its state is in its address, so that it survives a reload and can be sent as a link.
// A browser loads no modules from disk, so this is a classic script.
/** @import { Band, Look, Page, Report, Site } from "./types.d.ts" */
"use strict";

/** @type {Site} */
const site = Reflect.get(globalThis, "previewSite");
const largerText = 1.5;
const narrowest = Math.min(320, ...site.breakpoints.map(({ preview }) => Math.floor(preview)));
const widest = Math.max(1920, ...site.breakpoints.map(({ preview }) => Math.ceil(preview)));
/** Frames are shown no smaller than this; past it, the stage scrolls. */
const leastZoom = 0.25;

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const control = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (document.getElementsByName(name)[0]);
const stage = element("stage");
const switches = /** @type {const} */ (["tracks", "text", "dark"]);

let state = readAddress();
/** @type {Page | undefined} What the frames have reported. */
let page;
/** The page and the view that the stage holds. */
let staged = "";
let zoom = 1;

function readAddress() {
  const values = new URLSearchParams(location.hash.slice(1));
  const slugs = (values.get("page") ?? "").split("/").filter((slug) => !/^\.*$/.test(slug));
  const view = values.get("view") ?? "";
  return {
    page: ["", ...slugs, ""].join("/"),
    view: ["width", "drawings"].includes(view) ? view : "breakpoints",
    width: Math.round(Math.min(widest, Math.max(narrowest, Number(values.get("width")) || 820))),
    tracks: values.get("tracks") === "true",
    text: values.get("text") === "true",
    dark: values.get("dark") === "true",
  };
}

/** @param {Partial<typeof state>} changes */
function address(changes) {
  const entries = Object.entries({ ...state, ...changes }).filter(([, value]) => value !== false);
  return "#" + String(new URLSearchParams(entries.map(([key, value]) => [key, String(value)]))).replaceAll("%2F", "/");
}

/** @param {Partial<typeof state>} changes */
function change(changes) {
  history.replaceState(null, "", address(changes));
  state = readAddress();
  update();
}

/** @param {string} path From the site's root. */
const encoded = (path) => path.split("/").map(encodeURIComponent).join("/");
const textScale = () => state.text ? largerText : 1;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function create(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function fillMenu() {
  const tags = create("optgroup", { label: "Tags" });
  for (const { path, title, depth, isTag } of site.pages) {
    (isTag ? tags : control("page")).append(new Option("\u2003".repeat(isTag ? 0 : depth) + title, path));
  }
  if (tags.children.length) control("page").append(tags);
}

/** The name and width of each screen on the stage. */
function screens() {
  if (state.view !== "width") return site.breakpoints.map(({ name, preview }) => ({ name, width: preview }));
  const name = site.breakpoints.findLast(({ from }) => from * textScale() <= state.width)?.name ?? "";
  return [{ name, width: state.width }];
}

/** Frames are made anew for each page, since sending one to another address would add to the history. */
function fillStage() {
  const source = `pages${encoded(state.page)}index.html`;
  const figure = (/** @type {HTMLElement} */ content) =>
    create("figure", {}, create("figcaption"), create("div", { className: "screen" }, content));
  if (state.view !== "drawings") {
    stage.replaceChildren(...screens().map(() => figure(create("iframe", { src: source }))));
  } else if (page?.path !== state.page) {
    stage.replaceChildren(create("iframe", { src: source, hidden: true }));
  } else if (page.hasDrawings) {
    stage.replaceChildren(
      ...screens().map(({ name }) => {
        const src = `..${encoded(`${state.page}preview-${name}.svg`)}`;
        return figure(create("img", { src, alt: `The grids at the ${name} breakpoint` }));
      }),
    );
    for (const screen of stage.querySelectorAll(".screen")) screen.setAttribute("tabindex", "0");
  } else {
    stage.replaceChildren(create("p", {}, "Only an album's first page has SVG previews."));
  }
}

function fitStage() {
  const shown = screens();
  const room = stage.clientWidth - parseFloat(getComputedStyle(stage).columnGap) * (shown.length + 1) - 1;
  zoom = Math.max(leastZoom, Math.min(1, room / shown.reduce((sum, { width }) => sum + width, 0)));
  stage.style.cssText = `--zoom: ${zoom}; --scheme: ${state.dark ? "dark" : "light"}`;
  stage.querySelectorAll("figure").forEach((figure, index) => {
    const { name, width } = shown[index];
    const scale = zoom < 1 ? ` at ${Math.round(zoom * 100)}%` : "";
    figure.style.setProperty("--width", String(width));
    figure.firstElementChild?.replaceChildren(create("b", {}, name), ` ${width} px${scale}`);
    figure.querySelector("iframe")?.setAttribute("title", `${name}, ${width} px`);
  });
  /** @type {Look} */
  const look = { textScale: textScale(), isDark: state.dark, showsTracks: state.tracks, zoom };
  for (const frame of stage.querySelectorAll("iframe")) frame.contentWindow?.postMessage(look, "*");
}

/** @param {Band} band */
function describe({ type, tracks: { length } }) {
  if (type === "justified") return { short: type, long: "justified rows" };
  const long = `${length} ${type === "horizontal" ? "row" : "column"}${length === 1 ? "" : "s"}`;
  return { short: type === "horizontal" ? long : String(length), long };
}

/**
 * A strip under the slider, with a button for each range of widths in which `starts` says the same.
 * @param {{ from: number, short: string, long: string }[]} starts
 */
function strip(starts) {
  const ranges = starts
    .map((start) => ({ ...start, from: Math.max(narrowest, Math.ceil(start.from * textScale() - 1e-6)) }))
    .filter(({ from }, index, all) => from <= widest && from !== all[index + 1]?.from)
    .filter(({ long }, index, all) => long !== all[index - 1]?.long);
  const buttons = ranges.map(({ from, short, long }, index) => {
    const to = ranges[index + 1]?.from ?? widest + 1;
    const title = `${long} from ${from} px`;
    const button = create("button", { title, ariaLabel: title, onclick: () => change({ view: "width", width: from }) });
    button.textContent = short;
    button.style.width = `${100 * (to - from) / (widest + 1 - narrowest)}%`;
    Object.assign(button.dataset, { from, to });
    return button;
  });
  return create("div", { className: "spans" }, ...buttons);
}

/** Grids whose counts change at the same widths share a strip. */
function fillMarks() {
  const names = strip(site.breakpoints.map(({ name, from }) => ({ from, short: name, long: name })));
  const rows = new Map([["", { titles: ["Breakpoint"], spans: names }]]);
  for (const { title, bands } of page?.grids ?? []) {
    const spans = strip(bands.map((band) => ({ from: band.from, ...describe(band) })));
    const row = rows.get(spans.innerHTML) ?? { titles: [], spans };
    rows.set(spans.innerHTML, { titles: [...row.titles, title], spans });
  }
  const label = (/** @type {string} */ title) => create("span", { title }, title);
  const cells = [...rows.values()].flatMap(({ titles, spans }) => [label(titles.join(", ")), spans]);
  // Replacing the buttons would take the focus from the one just pressed.
  const marks = element("marks");
  const key = cells.map((cell) => cell.outerHTML).join();
  if (marks.dataset.key !== key) marks.replaceChildren(...cells);
  marks.dataset.key = key;
  for (const button of marks.querySelectorAll("button")) {
    const { from, to } = button.dataset;
    button.ariaCurrent = String(state.view === "width" && Number(from) <= state.width && state.width < Number(to));
  }
}

function update() {
  control("page").value = state.page;
  control("width").value = control("exact").value = String(state.width);
  for (const name of switches) control(name).checked = state[name];
  for (const radio of document.querySelectorAll("input")) {
    if (radio.name === "view") radio.checked = radio.value === state.view;
  }
  element("open").setAttribute("href", `..${encoded(state.page)}index.html`);
  document.title = `Preview of ${site.pages.find(({ path }) => path === state.page)?.title ?? site.title}`;

  const wanted = [state.page, state.view, state.view === "drawings" && page?.path].join();
  if (staged !== wanted) fillStage();
  staged = wanted;
  fitStage();
  fillMarks();
}

addEventListener("message", (/** @type {MessageEvent<Report>} */ { source, data }) => {
  if (![...stage.querySelectorAll("iframe")].some((frame) => frame.contentWindow === source)) return;
  if (data.page) {
    page = data.page;
    update();
  } else if (site.pages.some(({ path }) => path === data.link)) {
    location.hash = address({ page: data.link });
  } else if (data.link) {
    open(`..${encoded(data.link)}index.html`);
  }
});
addEventListener("hashchange", () => {
  state = readAddress();
  update();
});
addEventListener("resize", fitStage);

// Browsers limit how often the address may change, so it waits until the slider is let go.
control("width").oninput = () => {
  state = { ...state, view: "width", width: control("width").valueAsNumber };
  update();
};
document.addEventListener("change", ({ target }) => {
  const { name, value, checked, type } = /** @type {HTMLInputElement} */ (target);
  if (name === "page") location.hash = address({ page: value });
  else if (type === "range" || type === "number") change({ view: "width", width: Number(value) });
  else change({ [name]: type === "checkbox" ? checked : value });
});

for (const name of ["width", "exact"]) Object.assign(control(name), { min: narrowest, max: widest });
fillMenu();
update();

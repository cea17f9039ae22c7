// Runs in each frame of the preview: takes the controls' settings, and draws the computed tracks over the grids.
/** @import { Band, Look, Page, Report } from "./types.d.ts" */
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const siteRoot = new URL("..", script.src).href;
  /** @type {Page} */
  const page = JSON.parse(script.dataset.page ?? "");
  /** @type {Look | undefined} */
  let look;

  const root = document.documentElement;
  const overlay = document.createElement("gridsite-tracks");
  const shadow = overlay.attachShadow({ mode: "open" });
  const style = document.createElement("style");
  style.textContent = `
    :host { position: fixed; inset: 0; z-index: 2147483647; overflow: clip; pointer-events: none }
    div { position: absolute; box-sizing: border-box; display: flex; justify-content: center; align-items: start }
    .box { overflow: clip; box-shadow: 0 0 0 var(--hair) #e0218a }
    .track { inset-block: 0; background: #e0218a14; box-shadow: inset 0 0 0 var(--hair) #e0218a }
    .horizontal .track { inset-inline: 0; justify-content: start; align-items: center }
    span { position: relative; top: var(--hidden); margin: .3em; padding: .1em .35em; border-radius: .3em;
      background: #b3176b; color: #fff; font: 600 calc(11 * var(--hair))/1.3 system-ui, sans-serif; white-space: nowrap }
    .horizontal span { top: 0 }`;

  /** @param {Report} report */
  const tell = (report) => parent.postMessage(report, "*");

  /**
   * @param {string} className
   * @param {string} css
   * @param {string} [text]
   */
  function part(className, css, text) {
    const div = Object.assign(document.createElement("div"), { className });
    div.style.cssText = css;
    if (text) div.appendChild(document.createElement("span")).textContent = text;
    return div;
  }

  /**
   * Only the box's place is measured. The tracks in it are the solver's, so they show if the page disagrees.
   * @param {Element} grid
   * @param {Band[]} bands
   * @param {number} scale
   */
  function drawGrid(grid, bands, scale) {
    const { left, top, width, height, bottom } = grid.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) return [];
    const viewport = root.clientWidth / scale;
    const { type, tracks, rowHeight } = bands.findLast(({ from }) => from <= viewport) ?? bands[0];
    const place = `left:${left}px; top:${top}px; width:${width}px; height:${height}px; --hidden:${Math.max(0, -top)}px`;
    const box = part(`box ${type}`, place, type === "justified" ? `rows near ${rowHeight * scale} px` : "");
    const [axis, scrolled] = type === "horizontal" ? ["block", grid.scrollTop] : ["inline", Math.abs(grid.scrollLeft)];
    for (const [offsetSlope, offsetIntercept, sizeSlope, sizeIntercept] of tracks) {
      const offset = (offsetSlope * viewport + offsetIntercept) * scale - scrolled;
      const size = (sizeSlope * viewport + sizeIntercept) * scale;
      box.append(part("track", `inset-${axis}-start:${offset}px; ${axis}-size:${size}px`, `${+size.toFixed(1)}`));
    }
    return [box];
  }

  function draw() {
    if (!look?.showsTracks || document.querySelector("dialog[open]")) return overlay.remove();
    const { textScale, zoom } = look;
    const boxes = [...document.querySelectorAll("[data-grid]")].flatMap((grid) => {
      const bands = page.grids.find(({ id }) => id === grid.getAttribute("data-grid"))?.bands;
      return bands ? drawGrid(grid, bands, textScale) : [];
    });
    overlay.style.setProperty("--hair", `${1 / zoom}px`);
    shadow.replaceChildren(style, ...boxes);
    root.append(overlay);
  }

  addEventListener("message", (/** @type {MessageEvent<Look>} */ { source, data }) => {
    if (source !== parent) return;
    look = data;
    root.style.fontSize = `${16 * look.textScale}px`;
    root.style.colorScheme = look.isDark ? "dark" : "light";
    draw();
  });
  for (const name of ["scroll", "resize", "toggle"]) addEventListener(name, draw, { capture: true, passive: true });
  new ResizeObserver(draw).observe(root);

  // A link to a page takes every frame there. That also mends links that end in "/", which do not work from disk.
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || parent === window) return;
    const url = link.href.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
    if (!url.startsWith(siteRoot) || !url.endsWith("/")) {
      link.target = "_blank";
      return;
    }
    event.preventDefault();
    const path = "/" + decodeURIComponent(url.slice(siteRoot.length));
    if (path === page.path && link.hash) location.hash = link.hash;
    else tell({ link: path });
  });

  // Without a scroll bar, the page is as wide as its frame.
  root.style.scrollbarWidth = "none";
  addEventListener("DOMContentLoaded", () => {
    // A later page fills room that was kept for it, so nothing resizes when it arrives.
    new MutationObserver(draw).observe(document.body, { childList: true, subtree: true });
    tell({ page });
  });
})();

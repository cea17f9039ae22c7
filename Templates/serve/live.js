// `gridsite serve` adds this to every page: it reloads the page when the site changes, and shows errors over it.
(() => {
  const revision = document.currentScript?.dataset.revision;
  // Frames of one page at several widths each have their own place.
  const placeKey = `gridsite-scroll ${location.pathname} ${frameElement ? innerWidth : ""}`;
  /** @type {EventSource | undefined} */
  let events;

  function rememberScroll() {
    try {
      sessionStorage.setItem(placeKey, String(scrollY));
    } catch { /* Without storage, the browser's own restoring has to do. */ }
  }

  /** The place may lie in a later page that has yet to load, so this follows the document as it grows. */
  function restoreScroll() {
    let top = 0;
    try {
      top = Number(sessionStorage.getItem(placeKey));
      sessionStorage.removeItem(placeKey);
    } catch { /* As above. */ }
    if (!top) return;
    const growth = new ResizeObserver(() => {
      scrollTo({ top, behavior: "instant" });
      if (scrollY >= top - 1) growth.disconnect();
    });
    growth.observe(document.body);
    for (const input of ["wheel", "keydown", "pointerdown"]) addEventListener(input, () => growth.disconnect());
  }

  function reload() {
    rememberScroll();
    for (const frame of document.querySelectorAll("iframe")) {
      frame.contentDocument?.dispatchEvent(new Event("gridsite-reload"));
    }
    location.reload();
  }

  /** @param {string[]} errors */
  function show(errors) {
    document.getElementById("gridsite-errors")?.remove();
    if (!errors.length) return;
    const dialog = document.createElement("dialog");
    dialog.id = "gridsite-errors";
    dialog.lang = "en";
    dialog.dir = "ltr";
    dialog.setAttribute("role", "alertdialog");
    dialog.ariaLabel = "The site does not build";
    dialog.style.cssText = `all: revert; box-sizing: border-box; width: 56rem; margin-top: 10vh; padding: 1rem 1.5rem;
      border: 0; border-top: 4px solid #ff6b61; border-radius: 8px; outline: 0; background: #1c1c1e; color: #f5f5f7;
      box-shadow: 0 0 0 100vmax #0007; font: 1rem/1.5 system-ui, sans-serif`;
    /** @type {(tag: string, text: string, style: string) => void} */
    const add = (tag, text, style) => {
      const element = dialog.appendChild(document.createElement(tag));
      element.textContent = text;
      element.style.cssText = `all: revert; margin: 0.5rem 0; overflow-wrap: anywhere; ${style}`;
    };
    add("h2", dialog.ariaLabel, "font-size: 1.125rem");
    for (const error of errors) add("p", error, "font: 0.875rem/1.5 ui-monospace, monospace");
    add("p", "This goes once it is mended. Escape shows the last good page.", "color: #a1a1a6; font-size: 0.875rem");
    document.body.appendChild(dialog).showModal();
  }

  /** A browser has six connections to a server, so a tab that is out of sight gives its own back. */
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/_gridsite/events");
    events.onmessage = ({ data }) => {
      /** @type {{ revision: string, errors: string[] }} */
      const state = JSON.parse(data);
      if (state.revision === revision) show(state.errors);
      else reload();
    };
  }

  restoreScroll();
  if (frameElement) {
    // The page around this frame listens for both.
    document.addEventListener("gridsite-reload", rememberScroll);
  } else {
    document.addEventListener("visibilitychange", listen);
    listen();
  }
})();

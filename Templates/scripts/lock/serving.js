// Lets the browser fetch locked pictures and videos as it does any others, through the service worker.

import { answerWorker, startWorker } from "../relay/page.js";
import { segmentLength } from "./cipher.js";
import { fileAt } from "./vault.js";

/**
 * Resolves once this page's requests pass through the worker. Rejects where there can be none.
 * @param {string} url
 */
export async function takeControl(url) {
  const name = url.slice(url.lastIndexOf("/"));
  const isControlled = () => navigator.serviceWorker.controller?.scriptURL.endsWith(name);
  if (isControlled()) {
    // An older worker serves as well while the newer one is fetched.
    startWorker(url).catch(() => {});
    return true;
  }
  const { active } = await startWorker(url);
  while (!isControlled()) {
    active?.postMessage("claim");
    await new Promise((resolve) =>
      navigator.serviceWorker.addEventListener("controllerchange", resolve, { once: true })
    );
  }
  return true;
}

/**
 * The bytes that a Range header asks for. One with no end gets a segment, and the browser asks for more as it plays.
 * @param {string?} header
 * @param {number} length
 */
function rangeOf(header, length) {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header ?? "") ?? [];
  if (!first) return last ? { start: Math.max(0, length - Number(last)), end: length } : undefined;
  const start = Number(first);
  const end = last ? Number(last) + 1 : (Math.floor(start / segmentLength) + 1) * segmentLength;
  return { start, end: Math.min(end, length) };
}

/** @param {import("./vault.js").Vault} vault */
export function serve(vault) {
  // The tiles of deep zoom are listed once, in the site's own language.
  const folders = [new URL("page/", location.href).href, vault.folderOfFiles];
  answerWorker((url, header) => {
    const file = folders.some((folder) => url.startsWith(folder)) ? fileAt(url) : undefined;
    if (!file) return undefined;
    const range = rangeOf(header, file.length);
    const { start, end } = range ?? { start: 0, end: file.length };
    if (range && start >= end) return { status: 416, headers: {}, body: vault.chunks(file, 0, 0) };
    const headers = {
      "Content-Type": file.type,
      "Content-Length": String(end - start),
      "Accept-Ranges": "bytes",
      // An answer of ours has none of the host's policy, and a drawing may be opened by itself.
      "Content-Security-Policy": "script-src 'none'",
      "X-Content-Type-Options": "nosniff",
      ...range && { "Content-Range": `bytes ${start}-${end - 1}/${file.length}` },
    };
    return { status: range ? 206 : 200, headers, body: vault.chunks(file, start, end) };
  }, () => document.hidden ? null : navigator.serviceWorker.controller);
}

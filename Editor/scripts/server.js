// Every address here is relative, and so carries the token.

import { say } from "./words.js";

/** @import { Answer, Picture, TextPlace, Wording } from "./types.d.ts" */

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} address
 * @param {RequestInit} [options]
 */
async function ask(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Refusal(say("offline"));
  });
  if (!response.ok) throw new Refusal((await response.text()).trim(), response.status);
  return response.json();
}

/**
 * @param {string} page
 * @returns {Promise<Answer>}
 */
export function fetchPage(page) {
  return ask(`view/${encodeURIComponent(page)}`);
}

/**
 * @param {string} page
 * @returns {Promise<Record<string, Wording | undefined>>} By the id of each tile.
 */
export function fetchSuggestions(page) {
  return ask(`suggestions/${encodeURIComponent(page)}`);
}

/**
 * @param {string} language Its code.
 * @returns {Promise<TextPlace[]>}
 */
export function fetchUntranslated(language) {
  return ask(`untranslated/${encodeURIComponent(language)}`);
}

/** @param {string} name */
export function fetchSchema(name) {
  return ask(`schemas/${name}.schema.json`);
}

/**
 * @param {string} address
 * @param {object} body
 */
export function post(address, body) {
  return ask(address, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

/**
 * @param {File} file
 * @param {string | null} page The album, or null for the site folder itself.
 * @param {string[]} folders New folders in that album.
 * @returns {Promise<import("./types.d.ts").Outcome>}
 */
export function upload(file, page, folders) {
  const target = encodeURIComponent(JSON.stringify({ page, folders, name: file.name }));
  const headers = { "Content-Type": "application/octet-stream" };
  return ask(`upload/${target}`, { method: "POST", headers, body: file });
}

/**
 * @param {Picture} picture
 * @param {"small" | "large"} size
 */
export function pictureAddress(picture, size) {
  return `pictures/${size}/${picture.hash}`;
}

// The files behind one lock.

import { fromHex, opener, parseName, segmentLength } from "./cipher.js";

/** @typedef {import("./cipher.js").Name} Name */

/** A file is missing, or is not what the build sealed. Unlike a failure of the network, it will not pass. */
export class Damage extends Error {}

/** @type {Record<string, string>} Whatever else is saved, and never shown. */
const types = {
  avif: "image/avif",
  jpg: "image/jpeg",
  mp4: "video/mp4",
  svg: "image/svg+xml",
  webp: "image/webp",
};

/**
 * The file that an address in a locked page stands for, if any.
 * @param {string} url
 */
export function fileAt(url) {
  const [, name, ending] = /(?:^|\/)page\/([0-9a-f]{32}\.\d+)\.(\w+)(?:#.*)?$/.exec(url) ?? [];
  if (!name) return undefined;
  return { ...parseName(name), type: Object.hasOwn(types, ending) ? types[ending] : "application/octet-stream" };
}

export class Vault {
  /** @type {Map<string, string>} The names of the documents, by their paths from the site's root. */
  #index = new Map();
  /** @type {{key: string, bytes: import("./cipher.js").Bytes} | undefined} A video asks for one segment again and again. */
  #last;
  #open;
  #root;
  onDamage = () => {};
  /** What its files' addresses start with, in the site's own language. */
  folderOfFiles = "";

  /**
   * @param {import("./cipher.js").Opener} open
   * @param {string} root
   */
  constructor(open, root) {
    this.#open = open;
    this.#root = root;
  }

  /**
   * Null if the key is not the lock's.
   * @param {string} key
   * @param {{root: string, address: string, entrance: string}} lock
   */
  static async open(key, { root, address, entrance }) {
    const open = await opener(key, address);
    const plain = await open(parseName(entrance), 0, fromHex(entrance.split(".")[2] ?? "")).catch(() => null);
    if (!plain) return null;
    const vault = new Vault(open, root);
    vault.folderOfFiles = new URL(`.${address}page/`, root).href;
    const index = await vault.blob(parseName(new TextDecoder().decode(plain)));
    vault.#index = new Map(Object.entries(JSON.parse(await index.text())));
    return vault;
  }

  /**
   * The document that would be at this address without the lock, if there is one.
   * @param {string} url
   */
  documentAt(url) {
    if (!url.startsWith(this.#root)) return undefined;
    try {
      const name = this.#index.get(decodeURIComponent(url.slice(this.#root.length)));
      return name ? parseName(name) : undefined;
    } catch {
      // A messenger may cut an address in the middle of a letter.
      return undefined;
    }
  }

  /**
   * @param {Name} name
   * @param {number} start
   * @param {number} end
   * @returns {import("../relay/page.js").Chunks}
   */
  async *chunks(name, start = 0, end = name.length) {
    for (let number = Math.floor(start / segmentLength); number * segmentLength < end; number++) {
      const offset = number * segmentLength;
      yield (await this.#segment(name, number)).subarray(Math.max(0, start - offset), end - offset);
    }
  }

  /** @param {Name & {type?: string}} name */
  async blob(name) {
    const pieces = [];
    for await (const chunk of this.chunks(name)) pieces.push(new Blob([chunk]));
    return new Blob(pieces, { type: name.type });
  }

  /**
   * @param {Name} name
   * @param {number} number
   */
  async #segment(name, number) {
    const key = `${name.id}.${number}`;
    if (this.#last?.key === key) return this.#last.bytes;
    const response = await fetch(`${this.#root}assets/locked/${name.id.slice(0, 2)}/${key}.bin`);
    if (response.status >= 500 || response.status === 429) throw new Error("the host is in trouble");
    const sealed = new Uint8Array(await response.arrayBuffer());
    const bytes = await this.#open(name, number, sealed).catch(() => {
      this.onDamage();
      throw new Damage();
    });
    if (name.length > segmentLength) this.#last = { key, bytes };
    return bytes;
  }
}

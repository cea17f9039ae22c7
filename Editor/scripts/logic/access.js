/** @import { Access, Change, ItemKey, Setting, Settings, Value } from "../types.d.ts" */

/** @type {Access[]} From the most public. */
export const ACCESSES = ["public", "unlisted", "locked", "draft", "hidden"];

/** @param {Value | undefined} value */
export function isYes(value) {
  return /^(true|yes|on)$/i.test(String(value));
}

/**
 * What a page says itself, whatever is around it.
 * @param {Settings} settings
 * @returns {Access}
 */
export function ownAccess(settings) {
  if (isYes(settings.hidden?.value)) return "hidden";
  if (isYes(settings.draft?.value)) return "draft";
  if (settings.password) return "locked";
  return isYes(settings.unlisted?.value) ? "unlisted" : "public";
}

/**
 * The keys to write, or with null to take away. A page that becomes more private keeps what it had, so that its
 * password is still there when it comes back.
 * @param {Settings} settings
 * @param {Access} access
 * @returns {Setting[]}
 */
export function keysFor(settings, access) {
  const keys = [[], ["unlisted"], ["password", "public_cover"], ["draft"], ["hidden"]];
  const stricter = keys.slice(ACCESSES.indexOf(access) + 1).flat();
  const removals = stricter.filter((key) => settings[key]).map((key) => ({ path: [key], value: null }));
  if (access === "public" || (access === "locked" && settings.password)) return removals;
  if (access === "locked") return [...removals, { path: ["password"], value: madeUpPassword() }];
  return [...removals, { path: [access], value: true }];
}

/** Four words that can be read out over the phone, with 66 bits of chance. */
export function madeUpPassword() {
  const [consonants, vowels] = ["bdfghjklmnprstvz", "aeiou"];
  const word = () => {
    const chances = [...crypto.getRandomValues(new Uint32Array(5))];
    return chances.map((chance, index) => index % 2 ? vowels[chance % 5] : consonants[chance % 16]).join("");
  };
  return [word(), word(), word(), word()].join("-");
}

/**
 * These keys only ever hold something back, so it is safe to give them a first value. Without its language, a column
 * such as `hidden_en` holds nothing back.
 */
const RESTRICTING = ["watermark", "exclude_tags", "ignore", "password", "languages"];
/** For each of these, the values that are safe. */
const SAFE = new Map(Object.entries({
  hidden: [true],
  draft: [true],
  unlisted: [true],
  noindex: [true],
  only_listed: [true],
  require_password: [true],
  download: ["none"],
  "images.originals": [false],
  raw: [false],
  follow_links: [false],
  deep_zoom: [false],
  public_cover: [null],
  min_rating: [],
  metadata: [],
  browse: [],
  rating: [],
  "map.precision": [],
}));

/**
 * Whether a new value may show visitors more than the old one did.
 * @param {string} key
 * @param {Value | undefined} old
 * @param {Value | null} value
 */
export function mayOpen(key, old, value) {
  const safe = /** @type {(Value | null)[] | undefined} */ (SAFE.get(key));
  if (safe) return !safe.includes(value);
  if (!RESTRICTING.includes(key.split(".")[0]) || old === undefined) return false;
  if (Array.isArray(value)) return [old].flat().some((entry) => !value.includes(entry));
  return value === null || value === "none";
}

/** The top keys that have a say in what visitors get. A tag has, through `exclude_tags`. */
const GUARDING = [...RESTRICTING, ...SAFE.keys(), "tags"].map((key) => key.split(".")[0]);

/**
 * The top keys that a change writes, with their values.
 * @param {Change} change
 * @returns {{ key: string, value: Value | null }[]}
 */
function written(change) {
  if (change.kind === "field") return [change];
  if (change.kind === "translation") return [{ key: change.key, value: change.text }];
  return "settings" in change ? change.settings.map(({ path, value }) => ({ key: path[0], value })) : [];
}

/**
 * Whether making or undoing a change may show visitors more.
 * @param {Change} change
 * @param {ItemKey[]} itemKeys Those that name files offer them to visitors.
 */
export function touchesAccess(change, itemKeys) {
  const keys = [...GUARDING, ...itemKeys.filter(({ shape }) => shape === "files").map(({ name }) => name)];
  return change.kind === "list" || written(change).some(({ key }) => keys.includes(key));
}

/**
 * Whether a change hides or locks something that another page may be using.
 * @param {Change} change
 */
export function withdraws(change) {
  return written(change).some(({ key, value }) => ["hidden", "draft", "password"].includes(key) && value);
}

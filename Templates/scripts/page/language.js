// What the scripts of a site with several languages must know of them.

/**
 * @typedef {object} Languages
 * @property {string} code Of the site's own.
 * @property {string} direction Of the same.
 * @property {string[]} folders Of the others, each with a final slash.
 */

/** @type {Languages | undefined} The build puts this before the script of every page, a lock page's too. */
export const languages = Reflect.get(globalThis, "gridsite")?.languages;

/**
 * The path of the same page in the site's own language. What is stored for a page goes by that, so all share it.
 * @param {string} path
 * @param {string} root The path of the site's root.
 */
export function originalPath(path, root) {
  const folder = languages?.folders.find((folder) => path.startsWith(root + folder));
  return folder ? root + path.slice(root.length + folder.length) : path;
}

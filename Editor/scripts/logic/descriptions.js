/** @import { DescriptionKind, View, Wording } from "../types.d.ts" */

/** @type {DescriptionKind[]} */
export const KINDS = ["missing", "suggested", "written"];

/**
 * The items of the published site, by kind. A page that is not published counts while it is open.
 * @param {View} view
 */
export function countDescriptions({ pages, descriptions, contents }) {
  const counts = { missing: 0, suggested: 0, written: 0 };
  for (const kind of KINDS) for (const page of pages) counts[kind] += page.descriptionCounts[kind] ?? 0;
  const isPublished = pages.some(({ id, address }) => id === contents?.id && address);
  if (!isPublished) { for (const kind of Object.values(descriptions)) counts[kind]++; }
  return counts;
}

/** @param {Wording | undefined} wording */
export function suggestsAnything(wording) {
  return Boolean(wording?.sureWords || wording?.likelyWords || wording?.sentence);
}

/**
 * @typedef {object} Choice Some of the pictures.
 * @property {DescriptionKind[]} kinds It has no others, so a page without these need not be fetched.
 * @property {(wording: Wording | undefined) => boolean} takes
 */

/** @type {Record<string, Choice>} */
export const CHOICES = {
  open: { kinds: ["missing", "suggested"], takes: (wording) => !(wording?.isAccepted && wording.sentence) },
  missing: { kinds: ["missing"], takes: () => true },
  suggestions: { kinds: KINDS, takes: suggestsAnything },
};

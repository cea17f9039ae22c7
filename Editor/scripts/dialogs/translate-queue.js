import { save } from "../actions.js";
import { translate } from "../changes.js";
import { itemsAt, textOfEach } from "../logic/translations.js";
import { fetchPage, fetchUntranslated } from "../server.js";
import { state } from "../state.js";
import { say } from "../words.js";

/** @import { Language, TextPlace, View } from "../types.d.ts" */

/** One text that lacks a translation. It keeps track of what others have saved meanwhile. */
export class Gap {
  /** After a refusal, what someone else has saved. */
  theirs = "";
  /** What the files have, as far as the owner has been told. */
  #seen = "";

  /**
   * @param {View} view
   * @param {TextPlace} place
   * @param {Language} language
   * @param {{ number: number, total: number }} progress
   */
  constructor(view, place, language, progress) {
    this.view = view;
    this.place = place;
    this.language = language;
    this.progress = progress;
    this.original = textOfEach(view, place).at(0)?.original;
    this.item = itemsAt(view, place.items ?? []).at(0);
  }

  /** @param {View} view */
  translationIn(view) {
    return String(textOfEach(view, this.place).at(0)?.translations[this.language.code]?.value ?? "").trim();
  }

  /** @param {string} text Nothing is written for an empty one. */
  async save(text) {
    if (!text.trim() || text.trim() === this.#seen) return;
    this.theirs = "";
    /** @param {View} view */
    const expects = (view) => {
      const seen = this.#seen;
      this.#seen = this.translationIn(view);
      if (this.#seen !== seen) this.theirs = this.#seen || say("theirs_empty");
      return this.#seen === seen;
    };
    const changes = translate(this.view, this.place, this.language.code, text);
    const label = say("translated", { language: this.language.name });
    await save({ label, changes, page: this.view.contents?.id, expects });
    this.#seen = text.trim();
  }
}

/**
 * What `check` lists for that language. Those of the open page come first.
 * @param {Language} language
 * @returns {AsyncGenerator<Gap, undefined>}
 */
export async function* gaps(language) {
  const all = await fetchUntranslated(language.code);
  const places = [...all.filter(({ page }) => page === state.page), ...all.filter(({ page }) => page !== state.page)];
  for (const [index, place] of places.entries()) {
    const { view } = await fetchPage(place.page ?? state.page);
    const gap = view && new Gap(view, place, language, { number: index + 1, total: places.length });
    // An earlier translation may have filled this one too.
    if (gap?.original !== undefined && !gap.translationIn(gap.view)) yield gap;
  }
}

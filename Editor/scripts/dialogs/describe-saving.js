import { save } from "../actions.js";
import { setField } from "../changes.js";
import { fetchSuggestions } from "../server.js";
import { itemsOf } from "../state.js";
import { say } from "../words.js";

/** @import { Change, Item, Turn, View, Wording } from "../types.d.ts" */

/** @param {Item | undefined} item */
function altOf(item) {
  return String(item?.values.alt?.value ?? "");
}

/** Saves what the owner makes of one picture, and keeps track of what others have saved meanwhile. */
export class Description {
  #turn;
  /** These two are what the fields started from. */
  #shownAlt;
  #shownWording;
  /** These two are what the files have, as far as the owner has been told. */
  alt;
  wording;
  /** After a refusal, what someone else has saved. */
  theirs = "";

  /** @param {Turn} turn */
  constructor(turn) {
    this.#turn = turn;
    this.alt = this.#shownAlt = altOf(turn.item);
    this.wording = this.#shownWording = turn.wording;
  }

  /**
   * Both are one step to undo. Nothing is written for a field that the owner has left alone.
   * @param {string} alt
   * @param {Partial<Wording>} fields
   * @param {string} label For a change to the suggestion alone.
   */
  async save(alt, fields, label) {
    const { page, item } = this.#turn;
    const writesAlt = alt !== this.#shownAlt.trim();
    const line = alt.replace(/\s+/g, " ");
    const changes = [...(writesAlt ? setField([item], "alt", line || null) : []), ...this.#revisions(fields)];
    if (changes.length === 0) return;
    this.theirs = "";
    /** @param {View} view */
    const expects = (view) => {
      const seen = this.alt;
      this.alt = altOf(itemsOf(view).get(item.id));
      if (this.alt !== seen) this.theirs = this.alt || say("theirs_empty");
      return this.alt === seen;
    };
    try {
      await save({ label: writesAlt ? say("described") : label, changes, page, ...(writesAlt && { expects }) });
    } catch (error) {
      await this.#noteTheirWording();
      throw error;
    }
    if (writesAlt) [this.alt, this.#shownAlt] = [line, alt];
  }

  /** For fields that stay on the screen after a save. */
  async reload() {
    this.wording = this.#shownWording = await this.#fetchWording();
  }

  async #fetchWording() {
    return (await fetchSuggestions(this.#turn.page))[this.#turn.item.id];
  }

  /**
   * @param {Partial<Wording>} fields
   * @returns {Change[]}
   */
  #revisions(fields) {
    const [shown, seen] = [this.#shownWording, this.wording];
    if (!shown || !seen) return [];
    const changed = Object.entries(fields).filter(([name, value]) => value !== Reflect.get(shown, name));
    if (changed.length === 0) return [];
    // The owner accepts the sentence that is in the field, and no other.
    const accepted = fields.isAccepted && { sentence: fields.sentence ?? "" };
    const wanted = { ...seen, ...Object.fromEntries(changed), ...accepted };
    return [{ kind: "suggestion", page: this.#turn.page, tile: this.#turn.item.id, revision: { seen, wanted } }];
  }

  async #noteTheirWording() {
    const now = await this.#fetchWording().catch(() => undefined);
    if (!now || JSON.stringify(now) === JSON.stringify(this.wording)) return;
    this.wording = now;
    const texts = [this.theirs, now.sentence, now.sureWords, now.likelyWords].filter(Boolean);
    this.theirs = texts.join(" · ") || say("theirs_empty");
  }
}

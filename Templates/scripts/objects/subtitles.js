import { create } from "../page/dom.js";

/** @typedef {[start: number, end: number, text: string][]} Cues The times are in milliseconds. */

/**
 * Unlike a `<track>`, this also works from disk and behind a lock.
 * @param {HTMLMediaElement} player
 * @param {Cues} cues
 */
export function addSubtitles(player, cues) {
  const track = player.addTextTrack("captions");
  for (const [start, end, text] of cues) track.addCue(new VTTCue(start / 1000, end / 1000, text));
  track.mode = "showing";
  if (player instanceof HTMLVideoElement) return;
  // No browser shows the subtitles of a recording by itself.
  const line = create("p", { className: "spoken", dir: "auto" });
  player.before(line);
  track.oncuechange = () => {
    const active = /** @type {VTTCue[]} */ (Array.from(track.activeCues ?? []));
    line.replaceChildren(...active.flatMap((cue, index) => [index ? "\n" : "", cue.getCueAsHTML()]));
  };
}

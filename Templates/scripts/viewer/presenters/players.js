// Plays a video or a recording.

import { addSubtitles } from "../../objects/subtitles.js";
import { create } from "../../page/dom.js";
import { siteURL } from "../../page/site.js";
import { sourceFor, supply } from "../sources.js";
import { newFrame } from "./frame.js";

/**
 * @param {HTMLMediaElement} player
 * @param {import("../../page/gallery.js").Item} item
 * @param {() => void} fail
 */
function start(player, item, fail) {
  player.setAttribute("aria-label", item.label);
  player.onerror = fail;
  if (item.cues) addSubtitles(player, item.cues);
  supply(player, siteURL(item.video ?? item.sound ?? "")).then(() => {
    if (player.isConnected && !matchMedia("(prefers-reduced-motion)").matches) player.play().catch(() => {});
  }, fail);
}

/** @type {import("./frame.js").Presenter} */
export function presentVideo(item, fail) {
  const video = newFrame(item).appendChild(create("video", { controls: true, playsInline: true }));
  supply(video, sourceFor(item).url, "poster").catch(() => {});
  start(video, item, fail);
}

/** @type {import("./frame.js").Presenter} */
export function presentSound(item, fail) {
  const [poster, audio] = [create("img", { alt: "", draggable: false }), create("audio", { controls: true })];
  const frame = newFrame(item);
  frame.classList.add("is-sound");
  frame.append(poster, create("div", { className: "viewer-player" }, audio));
  supply(poster, sourceFor(item).url).catch(() => {});
  start(audio, item, fail);
}

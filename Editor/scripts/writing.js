import { choosePicture } from "./dialogs/chooser.js";
import { button, fill, make } from "./dom.js";
import { textControl } from "./forms/controls.js";
import { field } from "./forms/field.js";
import { markAs, translated } from "./forms/translations.js";
import { markdownPicture, relativePath } from "./logic/paths.js";
import { BODY } from "./logic/translations.js";
import { folderOf } from "./marks.js";
import { post } from "./server.js";
import { openPage, state, watch } from "./state.js";
import { say } from "./words.js";

/** @import { Part, View } from "./types.d.ts" */

/** A page's Markdown, beside its preview. */
export const writing = make("div", { class: "writing", hidden: true });

/** @type {{ subject: string, part: Part } | undefined} */
let open;

watch(["view"], () => {
  const view = state.view;
  if (!view?.contents) return;
  const subject = JSON.stringify([view.contents.id, view.languages.map(({ code }) => code)]);
  if (open?.subject !== subject) {
    if (document.activeElement instanceof HTMLElement && writing.contains(document.activeElement)) {
      document.activeElement.blur();
    }
    open = { subject, part: textForm(view, view.contents.id) };
    fill(writing, open.part.element);
  }
  open.part.sync(view);
});

/** @param {string} language Its code. */
function titleIn(language) {
  const view = state.view;
  const translation = view?.contents?.texts.find(({ key }) => key === "title")?.translations[language];
  return String(translation?.value ?? (view && openPage(view)?.title) ?? "");
}

/**
 * @param {View} view
 * @param {string} page
 * @returns {Part}
 */
function textForm(view, page) {
  const control = textControl({ lines: 12, placeholder: say("text_placeholder"), parse: () => area.value });
  const area = /** @type {HTMLTextAreaElement} */ (control.input);
  const original = field({
    id: JSON.stringify([page, "text"]),
    label: say("text"),
    hint: say("text_hint"),
    control,
    read: (view) => ({ value: view.contents?.text ?? "", source: "own" }),
    readOnly: (view) => view.page?.readOnly[""],
    write: (value) => [{ kind: "text", page, text: String(value ?? "") }],
  });
  const text = translated(original, { page, key: BODY }, { label: say("text"), lines: 8 });
  const preview = make("section", { class: "preview", "aria-label": say("preview"), tabindex: 0 });
  preview.addEventListener("click", (event) => event.preventDefault());
  const heading = make("p", { class: "preview-title" });
  const prose = make("div");
  preview.append(heading, prose);

  /** The preview and a new picture are for the language that was last in focus. */
  let current = area;
  text.element.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) current = target;
    showPreview();
  });

  let previewed = "";
  async function showPreview() {
    if (!current.isConnected) current = area;
    const language = view.languages.find(({ code }) => code === current.lang);
    if (language) { for (const element of [heading, prose]) markAs(element, language); }
    heading.textContent = titleIn(current.lang);
    const asked = current.value;
    if (asked === previewed) return;
    previewed = asked;
    // The server has made all HTML in it into text.
    const html = await post("preview", { page, text: asked }).catch(() => undefined);
    if (html !== undefined && asked === previewed) prose.innerHTML = html;
  }
  text.element.addEventListener("input", showPreview);

  async function insertPicture() {
    const item = await choosePicture();
    if (!item?.name) return;
    const path = relativePath(folderOf(view), item.folder ?? "", item.name);
    const picture = markdownPicture(path, String((item.values.alt ?? item.values.title)?.value ?? ""));
    const parts = [current.value.slice(0, current.selectionStart), picture, current.value.slice(current.selectionEnd)];
    current.value = parts.map((part) => part.trim()).filter(Boolean).join("\n\n");
    current.dispatchEvent(new Event("change", { bubbles: true }));
    current.focus();
    showPreview();
  }

  return {
    element: make("div", {}, make("div", {}, text.element, button(say("insert_picture"), insertPicture)), preview),
    sync(view) {
      text.sync(view);
      showPreview();
    },
  };
}

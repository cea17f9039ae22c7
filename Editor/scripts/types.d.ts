// What the server sends and takes. Sources/gridsite/Edit and Sources/SiteModel/View have the other half.

/** Numbers arrive as texts. */
export type Value = string | number | boolean | Value[] | { [key: string]: Value };

export interface Sourced {
  value: Value;
  source: "own" | "inherited" | "photo";
  file?: string;
}

export interface Language {
  code: string;
  name: string;
  direction: string;
  missingCount: number;
}

export interface Text {
  key: string;
  /** The original again, where one key has several texts, or where many items share it. */
  name?: string;
  original: string;
  /** By the code of each language. */
  translations: Record<string, Sourced | undefined>;
}

/** Where a text is: with some items of a page, with the page itself, or else with the site. */
export interface TextPlace {
  page?: string;
  /** The ids of their tiles. */
  items?: string[];
  key: string;
  name?: string;
}

export type Settings = Record<string, Sourced | undefined>;
export type Access = "public" | "unlisted" | "locked" | "draft" | "hidden";
export type DescriptionKind = "written" | "suggested" | "missing";

export interface Page {
  id: string;
  isAlbum: boolean;
  parent?: string;
  title: string;
  access: Access;
  address?: string;
  file: string;
  itemCount: number;
  descriptionCounts: Partial<Record<DescriptionKind, number>>;
}

export interface Picture {
  hash: string;
  width: number;
  height: number;
  kind: string;
}

export interface Item {
  id: string;
  source: ItemName;
  folder?: string;
  name?: string;
  text?: string;
  picture?: Picture;
  values: Settings;
  texts?: Text[];
  absence?: { reason: string; file?: string };
  views?: ObjectView[];
}

/** Without a `source`, it can only be changed in its file. */
export interface ObjectView {
  label: string;
  picture?: Picture;
  source?: ItemName;
}

export interface Solution {
  width: number;
  height: number;
  cells: number[][];
  captionHeight: number;
  layout: Record<string, string>;
}

export interface Grid {
  id: string;
  title?: string;
  isInStory: boolean;
  tiles: string[];
  labels: string[];
  solutions: Solution[];
}

export interface SubAlbum {
  id: string;
  page?: string;
  picture?: Picture;
  focus?: number[];
}

export interface Contents {
  id: string;
  settings: Settings;
  text: string;
  texts: Text[];
  items: Item[];
  tray: Item[];
  albums: SubAlbum[];
  cover?: string;
  hero?: { hash: string; shapes: number[] };
}

export interface Problem {
  severity: "error" | "warning" | "note";
  place?: string;
  file?: string;
  message: string;
}

export interface ItemKey {
  name: string;
  shape: string;
  label?: string;
}

export interface Files {
  version: string;
  /** Why a key cannot be changed here. The Markdown text has the key "". */
  readOnly: Record<string, string | undefined>;
}

export interface View {
  revision: number;
  title: string;
  contentPrefix: string;
  /** These two are for the site's settings and for the open page. */
  site: Files;
  page?: Files;
  pages: Page[];
  keys: { item: ItemKey[]; page: string[]; album: string[]; site: string[]; layout: Record<string, string[]> };
  settings: Settings;
  /** The site's own comes first. These two are empty in a site with one language. */
  languages: Language[];
  texts: Text[];
  breakpoints: { name: string; width: number }[];
  contents?: Contents;
  grids: Grid[];
  /** By the id of each item's tile. */
  descriptions: Record<string, DescriptionKind>;
  sorts: Record<string, string | undefined>;
  findings: Problem[];
}

export interface Answer {
  sitePort: string;
  history: { undo?: string; redo?: string };
  view?: View;
}

export interface Proposal {
  destination: string;
  baseURL?: string;
  sendCount: number;
  size: string;
  deleteCount: number;
  sendings: string[];
  deletions: string[];
  newAlbums: { title: string; address: string; isUnlisted: boolean }[];
  newLocks: { title: string; address: string; isUnlisted: boolean }[];
  newItemCounts: Record<string, number>;
  openings: string[];
  digest: string;
}

export interface Publishing {
  phase: "idle" | "building" | "asking" | "sending" | "done" | "failed";
  run: number;
  done: number;
  total: number;
  proposal?: Proposal;
  problems: Problem[];
}

/** A picture's row of suggestions.tsv. The words have commas between them. */
export interface Wording {
  sureWords: string;
  likelyWords: string;
  sentence: string;
  isAccepted: boolean;
}

/** One picture of the Describe dialog. */
export interface Turn {
  page: string;
  item: Item;
  wording?: Wording;
  next?: Item;
  place: { title: string; number: number; total: number };
}

export interface VisionServer {
  address: string;
  model: string;
}

export interface Describing {
  phase:
    | "idle"
    | "preparing"
    | "asking"
    | "downloading"
    | "vocabulary"
    | "words"
    | "sentences"
    | "done"
    | "stopped"
    | "failed";
  run: number;
  done: number;
  total: number;
  timeLeft?: string;
  proposal?: {
    download?: { model: string; megabytes: number; licence: string; source: string };
    sending?: { address: string; model: string; count: number; hasKey: boolean };
    digest: string;
  };
  count: number;
  problems: Problem[];
}

export interface News {
  revision: number;
  problems: Problem[];
  publishing: Publishing;
  describing: Describing;
}

/** How the writer knows an item. */
export interface ItemName {
  /** The id of the album whose folder or manifest holds it. */
  album: string;
  file?: string;
  text?: string;
  occurrence: number;
}

/** A `value` of null takes the key away. */
export interface Setting {
  path: string[];
  value: Value | null;
}

/** A `page` of null is the site. */
export type Change =
  | { kind: "field"; page: string; items: ItemName[]; key: string; value: Value | null }
  | { kind: "move"; page: string; items: ItemName[]; before?: ItemName; section?: string; switchesSort: boolean }
  | { kind: "list" | "group"; page: string; items: ItemName[] }
  | { kind: "keys"; page: string | null; settings: Setting[] }
  | { kind: "suggestion"; page: string; tile: string; revision: { seen: Wording; wanted: Wording } }
  | {
    kind: "translation";
    page: string | null;
    items?: ItemName[];
    key: string;
    name?: string;
    language: string;
    text: string;
  }
  | { kind: "text"; page: string; text: string }
  | { kind: "album" | "page"; page: string; text: string; settings: Setting[] };

export interface Outcome {
  /** The files that were written. */
  files: string[];
  /** The id of a new album or page, or the name of an upload. */
  made?: string;
}

/** A part of a form. It is made once, and follows the files from then on. */
export interface Part {
  element: HTMLElement;
  sync(view: View): void;
}

export interface Control {
  element: HTMLElement;
  /** What its label is for. */
  input: HTMLElement;
  show(value: Value | undefined): void;
  /** Null for nothing. */
  read(): Value | null;
}

export interface Schema {
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  type?: string | string[];
  enum?: Value[];
  items?: Schema;
  properties?: Record<string, Schema>;
  definitions?: Record<string, Schema>;
  description?: string;
}

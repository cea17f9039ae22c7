// Sources/gridsite/PreviewPage/PreviewJSON.swift writes Site and Page. Lengths are pixels at the normal text size.

export interface Site {
  title: string;
  breakpoints: { name: string; from: number; preview: number }[];
  pages: { path: string; title: string; depth: number; isTag: boolean }[];
}

export interface Page {
  path: string;
  hasDrawings: boolean;
  grids: { id: string; title: string; bands: Band[] }[];
}

/** From one viewport width up to the next band's. */
export interface Band {
  from: number;
  type: string;
  rowHeight: number;
  tracks: [offsetSlope: number, offsetIntercept: number, sizeSlope: number, sizeIntercept: number][];
}

/** What the controls tell a frame. */
export interface Look {
  textScale: number;
  isDark: boolean;
  showsTracks: boolean;
  /** How much smaller than life the frame is shown. */
  zoom: number;
}

/** What a frame tells the controls: the page that it has loaded, or the path of one that a link leads to. */
export interface Report {
  page?: Page;
  link?: string;
}

// What the module in tools/web/src takes and gives.

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Upload {
  name: string;
  bytes: Bytes;
}

export interface Sources {
  files: Upload[];
  language: string;
  game: string | null;
}

export type Target = "new" | "zip" | { own: Upload } | null;

export interface Choices {
  sources: Sources;
  ticks: boolean[][];
  target: Target;
  method: string;
  hatch: boolean;
  again: boolean;
  keep_boxes: boolean;
  stranded: string;
}

export interface About {
  version: string;
  largest_file: number;
  languages: string[];
  methods: { name: string; explanation: string }[];
}

export interface Look {
  number: number;
  shiny: boolean;
}

export interface Card {
  name: string;
  title: string;
  facts: string[];
  look: Look | null;
}

export interface Shelf {
  title: string;
  remarks: string[];
  warnings: string[];
  groups: { name: string; cards: Card[] }[];
}

export interface Line {
  from: string;
  name: string;
  status: "copied" | "skipped" | "refused";
  to: string | null;
  notices: string[];
}

export interface Report {
  destination: string;
  copied: number;
  skipped: number;
  refused: number;
  faithful_only: number;
  warnings: string[];
  summary: { left_behind: string[] };
  pokemon: Line[];
}

export interface Refusal {
  message: string;
  advice: string | null;
  games: string[];
  asks_about_stranded: boolean;
}

export interface Plan {
  pairs: [Card, Card | null][];
  preview: Line[];
  report: Report | null;
  tally: string;
  compressed: boolean;
  refusal: Refusal | null;
}

/** Each request's question, and the value of its answer. */
export interface Requests {
  about: [Record<string, never>, About];
  list: [Sources, Shelf[]];
  destination: [{ save: Upload }, string];
  plan: [Choices, Plan];
  dress: [{ game: Upload; rom: Upload }, string];
  pictures: [{ rom: Upload; looks: Look[] }, number];
}

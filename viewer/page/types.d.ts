// What the page receives. The Go types in the folder above say what each field means.

export interface Site { file: string; line: number; to?: string; names?: string[] }
export interface Lines { evidence?: Site[]; total?: number }
export interface Link { path: string; title: string }
export interface Problem { file: string; line: number; message: string; source?: string; fix?: string }
export interface Picture { svg: string; width: number; height: number; nameSize: number; turned?: boolean; compact?: boolean }
export type Change = "added" | "removed" | "changed";

export interface Entity { table?: string; declared?: Site; notes?: string[][] }
export interface Node { id: string; label: string; target?: string; group?: boolean; ref?: boolean; change?: Change; slight?: boolean; entity?: Entity }

export interface Edge {
  from: string;
  to: string;
  label?: string;
  support?: "import" | "cited" | "none";
  kind?: string;
  folded?: boolean;
  near?: number;
  evidence?: Site[];
  total?: number;
  calls?: Lines;
  gained?: Lines;
  lost?: Lines;
  undrawn?: boolean;
  change?: Change;
}

export interface Diagram { kind?: "sequence" | "entities"; mermaid: string; pictures: Picture[]; nodes: Node[]; unshown?: Record<string, string>; edges?: Edge[] }
export interface Neighbour extends Link { evidence: Site[]; total: number }

export interface Page extends Link {
  trail?: Link[];
  fields?: { name: string; html: string }[];
  children?: (Link & { summary?: string; undrawn?: boolean })[];
  diagram?: Diagram;
  views?: string[];
  open?: string;
  symbols?: NamedSite[];
  broken?: boolean;
  problems?: Problem[];
  repaired?: Problem[];
  indexed?: boolean;
  stale?: boolean;
  files?: string[];
  packages?: string[];
  uses?: Neighbour[];
  usedBy?: Neighbour[];
}

export interface View { diagram?: Diagram; problems?: Problem[] }
export interface Flow extends View { hops: string[][]; folded?: string }
export interface NamedSite { name: string; file: string; line: number; possible?: boolean }
export interface Calls { name: string; callers?: NamedSite[]; callees?: NamedSite[] }

export interface Fact {
  id: string;
  title: string;
  kind: string;
  detail?: string;
  file: string;
  line: number;
  columns?: string[];
  sections?: { title: string; rows: NamedSite[] }[];
  parts?: string[];
  hops?: string[][];
  flow?: boolean;
}

/** A page as a view shows it: its diagram is the one on the stage. */
export interface Shown extends Page {
  view: string;
  fact?: Fact;
  flow?: Flow;
  /** The pairs of elements to light up, with the arrows between them. */
  lit?: string[][];
}

export interface Entry extends Link { group?: boolean; change?: Change }
export interface Contents { elements?: Entry[]; problems?: Problem[] }
export interface Hit { kind: string; title: string; text?: string; element?: string; file?: string; line?: number }
export interface Stop { element: string; title: string; why: string; files?: string[] }
export interface Source { text: string; language: string; path?: string; before?: boolean; hunks?: Hunk[] }
export interface Hunk { line: number; own: number; other?: string[] }
export interface Base { value: string; title: string; detail: string }
export interface Comparison { from: string; to: string; changes?: ChangeRow[]; touched?: ChangeRow[]; problems?: string[] }

export interface ChangeRow {
  heading: string;
  change: Change;
  text: string;
  detail: string;
  element: string;
  node?: string;
  from?: string;
  to?: string;
  site?: Site;
  about: string;
  minor?: boolean;
  breaking?: boolean;
  files?: FileChange[];
}

export interface FileChange { file: string; line: number; status: string; lines_added: number; lines_removed: number }

export interface Boot {
  name: string;
  start: string;
  top?: string;
  forge?: { file: string; line: string };
  pages?: Record<string, Page>;
  /** Only an exported page has these; a served one asks the server. */
  chunks?: { keys: string[]; json?: any; gzip?: string }[];
}

export interface Searchable extends Link { text: string; files?: Record<string, [string, number][]> }

/** A view, as its URL holds it. */
export interface Route {
  /** The element whose diagram is on the stage. */
  path: string;
  /** Which of its diagrams: "diagram", "sequence", "entities", or the "flow" of the fact. */
  view?: string;
  /** The list that stands in the tree's place. */
  list?: string;
  /** The chosen fact's id, and the list that it is of. */
  fact?: string;
  of?: string;
  /** The steps of the flow that were unfolded, in that order. */
  unfold?: string;
  /** The element whose diagram holds the selection, when that is a group opened in place. */
  in?: string;
  node?: string;
  from?: string;
  to?: string;
  /** Which of several arrows between the same two nodes. */
  nth?: string;
  file?: string;
  line?: string;
  /** "before" when the file is read from the older side of a diff. */
  side?: string;
  tour?: string;
  diff?: string;
  deps?: string;
  /** Whether the picture is turned and whether it has its labels, "1" or "0", when the reader chose. */
  turn?: string;
  labels?: string;
}

export interface Box { x: number; y: number; width: number; height: number }

/** Where the picture's origin is on the stage, and its scale. */
export interface Viewpoint { x: number; y: number; k: number }

/** What the history keeps beside the URL. A viewpoint means something only with its picture. */
export interface Place { variant: number; viewpoint: Viewpoint | null }

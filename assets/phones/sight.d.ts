// What the program sends and takes: `src/phones/room/sight.rs` and `requests.rs`.

export interface Sight {
  revision: number;
  name: string | null;
  seat: Standing | null;
  round: Round | null;
  screen: Screen;
}

export interface Standing {
  name: string;
  colour: string;
  points: number;
}

export interface Round {
  prompt: number;
  number: number;
  of: number;
  question: string;
  counts_double: boolean;
  millis_left: number | null;
  is_paused: boolean;
}

export interface Screens {
  join: { results_are_kept: boolean; closed: string | null };
  removed: object;
  lobby: { teams: Standing[] };
  write: {
    may_write: boolean;
    is_alone: boolean;
    is_done: boolean;
    is_struck: boolean;
    lies: Lie[];
    last: Lesson | null;
  };
  pick: { cards: Card[]; is_done: boolean };
  truth: { cards: Card[]; explanation: string; may_propose: boolean };
  vote: { proposals: { cards: string[]; has_a_say: boolean }[]; is_done: boolean };
  scored: { lesson: Lesson; standings: Standing[] };
  wait: object;
  over: { standings: Standing[]; missed: Lesson[] };
}

export type Screen = { [Kind in keyof Screens]: { kind: Kind } & Screens[Kind] }[keyof Screens];

export interface Lie {
  order: number;
  text: string;
  backers: number;
  is_backed: boolean;
}

export interface Card {
  text: string;
  is_own: boolean;
  is_picked: boolean;
  is_true: boolean;
}

export interface Lesson {
  question: string;
  answer: string;
  explanation: string;
  was_right: boolean;
  gain: number;
}

export type Reply =
  | "borrow"
  | "pass"
  | { write: string }
  | { back: number }
  | { pick: number }
  | { propose: number[] }
  | { vote: number[] };

export type Request =
  | { join: { name: string; results_are_kept: boolean } }
  | { choose_team: number }
  | { answer: { prompt: number; reply: Reply } };

export interface Verdict {
  refusal: string | null;
  sight: Sight;
}

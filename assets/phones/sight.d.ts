// What the program sends and takes: `sight.rs`, `desk.rs`, `lessons.rs`, `requests.rs` and
// `orders.rs` in `src/phones/bluff`.

export interface Sight {
  revision: number;
  name: string | null;
  seat: Score | null;
  round: Round | null;
  notice: { fate: string; round: number } | null;
  farewell: string | null;
  screen: Screen;
}

export interface SeatName {
  name: string | null;
  colour: string;
}

export interface Score extends SeatName {
  points: number;
}

export interface Occasion {
  match_id: string;
  prompt: number;
}

export interface Round {
  occasion: Occasion;
  number: number;
  of: number;
  question: string;
  counts_double: boolean;
  millis_left: number | null;
  most_seconds: number | null;
  is_paused: boolean;
}

export interface Screens {
  join: { results_are_kept: boolean; closed: string | null; refused: string | null };
  comeback: { is_knocking: boolean; is_unattended: boolean; number: number | null };
  removed: { is_for_good: boolean };
  sitting_out: { may_return: boolean };
  lobby: { teams: string[]; lacks_place: boolean };
  write: {
    may_write: boolean;
    may_back: boolean;
    is_alone: boolean;
    is_done: boolean;
    is_struck: boolean;
    is_last_call: boolean;
    lies: Lie[];
    last: Lesson | null;
  };
  pick: { cards: Card[]; is_done: boolean; last: Lesson | null };
  truth: { cards: Card[]; explanation: string; may_propose: boolean };
  vote: { proposals: { cards: string[]; has_a_say: boolean; is_own: boolean }[]; is_done: boolean };
  scored: { lesson: Lesson; standings: Score[] };
  wait: object;
  over: { standings: Score[]; last: Lesson | null; missed: Lesson[] };
  desk: {
    stage:
      | "gathering"
      | "writing"
      | "checking"
      | "picking"
      | "ruling"
      | "scored"
      | "between"
      | "over";
    may_start: boolean;
    checks_cards: boolean;
    students: Entry[];
    knocks: [number, string][];
    lies: string[];
    cards: Card[];
    rulings: string[][];
    standings: Score[];
  };
}

export type Standing = "playing" | "sitting_out" | "left" | "removed" | "kept_out";

export interface Entry {
  number: number;
  name: string;
  standing: Standing;
  is_silent: boolean;
  is_awaited: boolean;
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
  gain: number | null;
  lie: { text: string; fooled: SeatName[] } | null;
  team_pick: string | null;
  carried: string[][];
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
  | { sit_out: boolean }
  | "leave"
  | { answer: { to: Occasion; reply: Reply } }
  | { draft: Draft }
  | { take_desk: string }
  | { order: Order };

export interface Draft {
  to: Occasion;
  reply: Reply | null;
}

export type Order =
  | "start"
  | { pause: boolean }
  | "add_time"
  | { go_on: number }
  | { deal: number }
  | { skip_question: number }
  | { rule: [number, number[]] }
  | { keep_rulings: [number, number] }
  | "end"
  | { strike_lie: string }
  | { remove_name: number }
  | { set_standing: [number, Standing] }
  | { answer_knock: [number, boolean] };

/** What the browser keeps for this link. */
export interface Kept {
  name: string;
  /** To being named in the report. */
  agreed: boolean;
  /** When it was last seen waiting for the start. */
  lobby: number;
  draft: { step: string; typed: string; selected: number[] };
  result: Sight;
  farewell: string;
}

export interface Verdict {
  refusal: string | null;
  sight: Sight;
}

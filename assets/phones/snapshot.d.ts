// The page's types. All that goes to or comes from the laptop is generated from the Rust types, by
// way of the schemas in `types`: run `npm run types`.

import type { Occasion, Reply, Snapshot } from "./types/room.js";
import type { Resource, Resources } from "./types/settlers.js";
import type { Bundle } from "./types/sold.js";

export type * from "./types/room.js";

export type Screen = Snapshot["screen"];

/** Each screen by its kind. */
export type Screens = { [Each in Screen as Each["kind"]]: Each };

export interface Draft {
  to: Occasion;
  reply: Reply | null;
}

/** An offer in Sold that has not been sent. */
export interface TradeDraft {
  match: string;
  to: number | null;
  give: Bundle;
  take: Bundle;
}

/** An offer in Duck Isle that has not been sent. */
export interface CardsDraft {
  match: string;
  isWithBank: boolean;
  sold: Resource | null;
  bought: Resource | null;
  give: Resources;
  take: Resources;
  /** The players who are not asked. */
  leftOut: number[];
}

/** What the browser keeps for this link. */
export interface Kept {
  name: string;
  /** To being named in the report. */
  agreed: boolean;
  /** When it was last seen waiting for the start. */
  lobby: number;
  draft: { step: string; typed: string; selected: number[] };
  trade: TradeDraft;
  cards: CardsDraft;
  /** The last line of a match's log that was on the screen. */
  seen: { match: string; number: number };
  result: Snapshot;
  farewell: string;
}

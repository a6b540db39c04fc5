// The island as a flat map. A tap goes to the nearest place that the laptop has offered.

/** @import { Game, Island, Place } from "./types/settlers.js" */
/** @import { Table } from "./board.js" */

import { say } from "./parts.js";
import { picture, shape } from "./settlers-cards.js";

/** The length of an edge, in the map's own units. */
const EDGE = 10;
const HOUSE = "M-2.8 2.6V-.8L0-3.4 2.8-.8v3.4z";
const CITY = "M-4 3.2V-2.4l2-2.2 2 2.2v1.4h4v4.2z";
const ROBBER =
  "M0-4a1.7 1.7 0 0 1 1.2 2.9C2.6 0 2.8 2 2.8 3.6h-5.6C-2.8 2-2.6 0-1.2-1.1A1.7 1.7 0 0 1 0-4z";

/** @typedef {[number, number]} Point */

/** @param {{ x: number, y: number } | undefined} onGrid @returns {Point} */
const pointOf = (onGrid) => [
  ((onGrid?.x ?? 0) * EDGE * Math.sqrt(3)) / 2,
  ((onGrid?.y ?? 0) * EDGE) / 2,
];

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
const along = ([x, y], [toX, toY], share) => [x + (toX - x) * share, y + (toY - y) * share];

/** @param {Point} point */
const movedTo = ([x, y]) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

/** Where things are on that island. @param {Island} island */
function geography(island) {
  const corner = (/** @type {number | undefined} */ id) =>
    pointOf(island.corners.find((each) => each.id === id));
  const tile = (/** @type {number} */ id) => pointOf(island.tiles.find((each) => each.id === id));
  /** @param {number} id @returns {[Point, Point]} */
  const ends = (id) => {
    const edge = island.edges.find((each) => each.id === id);
    return [corner(edge?.ends[0]), corner(edge?.ends[1])];
  };
  /** @param {Place} place */
  const middle = ({ piece, at }) =>
    piece === "road"
      ? along(...ends(at), 0.5)
      : piece === "settlement" || piece === "city"
        ? corner(at)
        : tile(at);
  return { corner, tile, ends, middle };
}

/** @param {Island} island */
function land(island) {
  const { corner } = geography(island);
  const tiles = island.tiles.map((tile) => {
    const [x, y] = pointOf(tile);
    const outline = [0, 1, 2, 3, 4, 5].map((step) => [
      x + EDGE * Math.sin((step * Math.PI) / 3),
      y + EDGE * Math.cos((step * Math.PI) / 3),
    ]);
    return shape(
      "g",
      { class: `tile ${tile.resource ?? "desert"}` },
      shape("polygon", {
        points: outline
          .flat()
          .map((each) => each.toFixed(1))
          .join(" "),
      }),
      tile.resource && picture(tile.resource, { x: x - 2.75, y: y - 7.4, width: 5.5, height: 5.5 }),
      tile.number !== null && shape("circle", { cx: x, cy: y + 2.2, r: 3.8 }),
      tile.number !== null &&
        shape("text", { x, y: y + 2.2, class: tile.odds >= 5 ? "often" : "" }, String(tile.number)),
    );
  });
  const harbours = island.harbours.map(({ corners, rate, resource }) => {
    const [one, other] = [corner(corners[0]), corner(corners[1])];
    const inland = pointOf(
      island.tiles.find((tile) => corners.every((id) => tile.corners.includes(id))),
    );
    const [x, y] = along(inland, along(one, other, 0.5), 1.56);
    return shape(
      "g",
      { class: `harbour ${resource ?? ""}` },
      shape("path", { d: `M${one}L${x},${y}L${other}` }),
      shape("circle", { cx: x, cy: y, r: 3.7 }),
      resource
        ? picture(resource, { x: x - 2.5, y: y - 2.5, width: 5, height: 5 })
        : shape("text", { x, y }, `${rate}:1`),
    );
  });
  return [...harbours, ...tiles];
}

/** Each building bears its owner's initial, and the player's own pieces have a light rim. @param {Table<Game>} table @param {Island} island */
function pieces({ game: { turn }, scene }, island) {
  const { corner, ends, tile } = geography(island);
  const { players, robber } = turn.view;
  const owner = (/** @type {number} */ seat) =>
    `piece ${scene.colours[seat]} ${seat === turn.seat ? "own" : ""}`;
  /** With a number if another name begins with the same letter. @param {string} name */
  const initial = (name) => {
    const alike = players.filter((other) => [...other.name][0] === [...name][0]);
    return (
      [...name][0] +
      (alike.length > 1 ? String(alike.findIndex((other) => other.name === name) + 1) : "")
    );
  };
  const roads = players.flatMap(({ seat, roads }) =>
    roads.map((edge) => {
      const d = `M${along(...ends(edge), 0.18)}L${along(...ends(edge), 0.82)}`;
      return shape(
        "g",
        { class: owner(seat) },
        shape("path", { class: "rim", d }),
        shape("path", { class: "road", d }),
      );
    }),
  );
  const buildings = players.flatMap(({ seat, name, settlements, cities }) =>
    [...settlements, ...cities].map((at) =>
      shape(
        "g",
        { class: owner(seat), transform: movedTo(corner(at)) },
        shape("path", { d: cities.includes(at) ? CITY : HOUSE }),
        shape("text", { y: 0.7 }, initial(name)),
      ),
    ),
  );
  const [x, y] = robber === null ? [] : tile(robber);
  const figure =
    x !== undefined &&
    y !== undefined &&
    shape("path", { class: "robber", d: ROBBER, transform: movedTo([x - 5, y - 1]) });
  return [...roads, ...buildings, figure];
}

/**
 * @param {Table<Game>} table @param {Place[]} places Those that are lit.
 * @param {Place | undefined} chosen @param {(place: Place) => void} tap
 */
export function map(table, places, chosen, tap) {
  const { island } = table.game.turn.view;
  if (!island || island.tiles.every((tile) => tile.resource === null)) return null;
  const { middle, ends } = geography(island);
  const lights = places.map((place) => {
    if (place === chosen && place.piece === "road")
      return shape("path", { class: "light chosen road", d: `M${ends(place.at).join("L")}` });
    const isOnTile = place.piece === "robber" || place.piece === "knight";
    const r =
      place === chosen
        ? isOnTile
          ? 7.5
          : 4.2
        : isOnTile
          ? 4.8
          : place.piece === "city"
            ? 4.4
            : place.piece === "road"
              ? 1.3
              : 1.9;
    return shape("circle", {
      class: `light for-${place.piece} ${place === chosen ? "chosen" : ""}`,
      r,
      transform: movedTo(middle(place)),
    });
  });
  const [xs, ys] = [
    island.corners.map((each) => pointOf(each)[0]),
    island.corners.map((each) => pointOf(each)[1]),
  ];
  const margin = island.harbours.length > 0 ? 9 : 5;
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  const viewBox = [left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top].join(
    " ",
  );
  const { roll } = table.scene;
  const drawn = shape(
    "svg",
    { id: "map", viewBox, role: "img", "aria-label": say("map") },
    ...land(island),
    ...pieces(table, island),
    ...lights,
    roll &&
      shape(
        "text",
        { x: left + 2, y: top + 6, class: "roll" },
        `${roll[0]}+${roll[1]}=${roll[0] + roll[1]}`,
      ),
  );
  drawn.onclick = ({ clientX, clientY, currentTarget }) => {
    const toMap = /** @type {SVGSVGElement} */ (currentTarget).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toMap);
    const distance = (/** @type {Place} */ place) =>
      Math.hypot(middle(place)[0] - x, middle(place)[1] - y);
    const [nearest] = [...places].sort((one, other) => distance(one) - distance(other));
    if (nearest) tap(nearest);
  };
  return drawn;
}

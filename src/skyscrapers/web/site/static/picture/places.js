/** A reading as a list of places that the user can correct, and back again. */

/**
 * @typedef {object} Reading The reply of the `picture` route.
 * @property {any} puzzle
 * @property {string[]} notes
 * @property {string[]} doubtful
 * @property {[number, number][]} corners
 * @property {Record<string, [number, number]>} places
 * @property {{width: number, margin: number, pixels: string}} view
 */

/** @typedef {"clue" | "given" | "entry" | "marks"} Role */

/**
 * @typedef {object} Place
 * @property {string} name As `r1c2` or `top 3`.
 * @property {number} x In cells, from the grid's top left corner.
 * @property {number} y
 * @property {Role} role
 * @property {number[]} digits More than one only for marks.
 * @property {boolean} doubtful
 */

const SIDES = ["top", "bottom", "left", "right"];

/**
 * @param {Reading} reading
 * @returns {Place[]}
 */
export function placesOf({ puzzle, places, doubtful }) {
  return Object.entries(places).map(([name, [x, y]]) => ({
    name,
    x,
    y,
    doubtful: doubtful.includes(name),
    ...contentOf(puzzle, name),
  }));
}

/**
 * @param {any} puzzle
 * @param {string} name
 * @returns {{role: Role, digits: number[]}}
 */
function contentOf(puzzle, name) {
  const [first, second] = (name.match(/\d+/g) ?? []).map((number) => Number(number) - 1);
  const [side] = name.split(" ");
  if (SIDES.includes(side))
    return { role: "clue", digits: [puzzle[side]?.[first]].filter(Boolean) };
  const [given, entry, marks] = ["givens", "entries", "candidates"].map(
    (field) => puzzle[field]?.[first][second],
  );
  if (entry) return { role: "entry", digits: [entry] };
  if (marks) return { role: "marks", digits: marks };
  return { role: "given", digits: [given].filter(Boolean) };
}

/**
 * The puzzle that was read, with the places as they now stand.
 * @param {Reading} reading
 * @param {Place[]} places
 */
export function puzzleOf({ puzzle }, places) {
  const numbers = Array.from({ length: puzzle.size }, (_, index) => index + 1);
  const named = new Map(places.map((place) => [place.name, place]));

  /**
   * @param {string} name
   * @param {Role} role
   */
  function digitsAt(name, role) {
    const place = named.get(name);
    return place?.role === role && place.digits.length ? place.digits : null;
  }

  /** @param {(name: string) => unknown} content */
  const grid = (content) => numbers.map((row) => numbers.map((at) => content(`r${row}c${at}`)));
  const ring = SIDES.map((side) => [
    side,
    numbers.map((number) => digitsAt(`${side} ${number}`, "clue")?.[0] ?? 0),
  ]);
  return {
    ...puzzle,
    ...(named.has("top 1") ? Object.fromEntries(ring) : {}),
    givens: grid((name) => digitsAt(name, "given")?.[0] ?? 0),
    entries: grid((name) => digitsAt(name, "entry")?.[0] ?? 0),
    candidates: grid((name) => digitsAt(name, "marks")),
  };
}

/** @param {Place} place */
export function inWords({ role, digits }) {
  return digits.length ? `${role} ${digits.join(" ")}` : "empty";
}

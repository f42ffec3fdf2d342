/** The view of the city: it starts straight above the board, and swings down to one corner. */

/**
 * @typedef {object} Shot
 * @property {number} width Of the picture, in pixels.
 * @property {number} height
 * @property {{ x: number, y: number, side: number }} board Where the grid lies in it.
 * @property {number} time How far the show has come, from 0 to 1.
 * @property {number} turn The player's own turn of the city, in radians.
 */

/** @typedef {[east: number, south: number, up: number]} Vector In cells, from the city's middle. */

const LAST_YAW = 0.62;
const LAST_PITCH = 0.56;
/** The ground round the grid, on which the clues lie. */
export const MARGIN = 0.85;

export class Camera {
  #x;
  #y;
  #scale;

  /**
   * @param {Shot} shot
   * @param {number} size
   * @param {number} tallest The height of the tallest building, in cells.
   */
  constructor({ width, height, board, time, turn }, size, tallest) {
    const swing = eased(time, 0.08, 0.75);
    this.yaw = swing * LAST_YAW + turn;
    this.pitch = mix(Math.PI / 2, LAST_PITCH, swing);
    const across = (size + 2 * MARGIN) * Math.SQRT2;
    const below = (across / 2) * Math.sin(LAST_PITCH) + 0.3;
    const above = (size / Math.SQRT2) * Math.sin(LAST_PITCH) + tallest * Math.cos(LAST_PITCH);
    const fit = 0.95 * Math.min(width / across, height / (above + below));
    this.#scale = mix(board.side / size, fit, swing);
    this.#x = mix(board.x, width / 2, swing);
    this.#y = mix(board.y, height / 2 + (fit * (above - below)) / 2, swing);
  }

  /** How far a point on the ground is towards the viewer. @param {number[]} point */
  nearness([east, south]) {
    return east * Math.sin(this.yaw) + south * Math.cos(this.yaw);
  }

  /** How far it is to the viewer's right. @param {number[]} point */
  rightness([east, south]) {
    return east * Math.cos(this.yaw) - south * Math.sin(this.yaw);
  }

  /**
   * Paint on a plane of the city as on a flat sheet.
   * @param {CanvasRenderingContext2D} pen
   * @param {[origin: Vector, x: Vector, y: Vector]} plane
   * @param {() => void} paint
   */
  onPlane(pen, plane, paint) {
    const [origin, x, y] = plane.map((vector) => this.#project(vector));
    pen.save();
    pen.transform(x[0], x[1], y[0], y[1], origin[0] + this.#x, origin[1] + this.#y);
    paint();
    pen.restore();
  }

  /** @param {Vector} vector */
  #project(vector) {
    const down = this.nearness(vector) * Math.sin(this.pitch) - vector[2] * Math.cos(this.pitch);
    return [this.rightness(vector) * this.#scale, down * this.#scale];
  }
}

/**
 * 0 before `start`, 1 after `end`, and a smooth curve between.
 * @param {number} time
 * @param {number} start
 * @param {number} end
 */
export function eased(time, start, end) {
  const share = Math.min(1, Math.max(0, (time - start) / (end - start)));
  return share * share * (3 - 2 * share);
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} share
 */
export function mix(from, to, share) {
  return from + (to - from) * share;
}

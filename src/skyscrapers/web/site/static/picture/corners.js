/** The whole picture, with four corners to drag onto the grid. */

import { assign, button, element, fill, shape } from "../lib/dom.js";
import { claimDrags } from "../lib/dragging.js";

/** @typedef {[number, number]} Point In the picture's pixels. */

const NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
const SIZES = [3, 4, 5, 6, 7, 8, 9];
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Corners {
  title = "Show where the grid is";
  #lines = shape("path");
  #size = element(
    "select",
    {},
    element("option", { value: "" }, "Count the cells for me"),
    ...SIZES.map((size) => element("option", { value: size }, `${size}×${size}`)),
  );
  #canvas;
  #points;
  #handles;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {{corners?: Point[], size?: number, message?: string}} start
   * @param {{onRead: (corners: Point[], size?: number) => void, onAnother: () => void}} handlers
   */
  constructor(canvas, { corners, size, message }, { onRead, onAnother }) {
    const { width, height } = canvas;
    this.#canvas = canvas;
    this.#points = (corners ?? centredSquare(width, height)).map((point) => this.#inside(point));
    this.#handles = NAMES.map((name, index) => this.#handle(name, index));
    this.#size.value = String(size ?? "");
    this.#size.addEventListener("change", () => this.#show());
    const overlay = shape("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
    const stage = element("div", { class: "picture-stage picture-whole" }, canvas);
    stage.append(fill(overlay, this.#lines), ...this.#handles);
    stage.style.setProperty("--shape", String(width / height));
    this.content = [
      stage,
      element(
        "div",
        { class: "picture-side" },
        message && element("p", { class: "callout", "data-tone": "bad", role: "alert" }, message),
        element("p", {}, "Drag the corners onto those of the cells. Leave the clues outside."),
        element("label", { class: "picture-size" }, "Size", this.#size),
      ),
    ];
    const read = () => onRead(this.#points, Number(this.#size.value) || undefined);
    this.actions = [
      button("Another picture", onAnother),
      button("Read it", read, { class: "button primary" }),
    ];
    this.#show();
  }

  /**
   * @param {string} name
   * @param {number} index
   */
  #handle(name, index) {
    const label = `${name} corner. The arrow keys move it.`;
    const handle = element("button", {
      type: "button",
      class: "picture-corner",
      "aria-label": label,
    });
    /**
     * @param {number} across In the screen's pixels.
     * @param {number} down
     */
    const move = (across, down) => {
      const scale = this.#canvas.width / this.#canvas.getBoundingClientRect().width;
      const [x, y] = this.#points[index];
      this.#points[index] = this.#inside([x + across * scale, y + down * scale]);
      this.#show();
    };
    claimDrags(handle);
    let last = { clientX: 0, clientY: 0 };
    handle.addEventListener("pointerdown", (event) => {
      handle.setPointerCapture(event.pointerId);
      last = event;
    });
    handle.addEventListener("pointermove", (event) => {
      if (!handle.hasPointerCapture(event.pointerId)) return;
      move(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    });
    handle.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const [across, down] = ARROWS[event.key].map((step) => step * (event.shiftKey ? 15 : 3));
      move(across, down);
    });
    return handle;
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  #inside([x, y]) {
    const { width, height } = this.#canvas;
    return [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)];
  }

  #show() {
    for (const [index, [x, y]] of this.#points.entries()) {
      this.#handles[index].style.left = `${(100 * x) / this.#canvas.width}%`;
      this.#handles[index].style.top = `${(100 * y) / this.#canvas.height}%`;
    }
    const size = Number(this.#size.value) || 1;
    const at = perspective(this.#points);
    const lines = Array.from({ length: size + 1 }, (_, line) => line / size).map(
      (share) => `M${at(share, 0)}L${at(share, 1)}M${at(0, share)}L${at(1, share)}`,
    );
    assign(this.#lines, { d: lines.join("") });
  }
}

/**
 * @param {number} width
 * @param {number} height
 * @returns {Point[]}
 */
function centredSquare(width, height) {
  const half = 0.35 * Math.min(width, height);
  return [-1, 1, 1, -1].map((across, index) => [
    width / 2 + across * half,
    height / 2 + (index < 2 ? -half : half),
  ]);
}

/**
 * Where a point of the unit square falls, when its corners fall on these.
 * @param {Point[]} corners
 * @returns {(across: number, down: number) => number[]}
 */
function perspective([a, b, c, d]) {
  const [skewX, skewY] = [0, 1].map((axis) => a[axis] - b[axis] + c[axis] - d[axis]);
  const area = (b[0] - c[0]) * (d[1] - c[1]) - (d[0] - c[0]) * (b[1] - c[1]) || 1;
  const g = (skewX * (d[1] - c[1]) - (d[0] - c[0]) * skewY) / area;
  const h = ((b[0] - c[0]) * skewY - skewX * (b[1] - c[1])) / area;
  return (across, down) =>
    [0, 1].map(
      (axis) =>
        ((b[axis] * (1 + g) - a[axis]) * across + (d[axis] * (1 + h) - a[axis]) * down + a[axis]) /
        (g * across + h * down + 1 || 1),
    );
}

/**
 * Drags that belong to the page, not to scrolling. `touch-action` stops the scrolling, but Chrome
 * still starts an unseen fling after a quick drag, and spends the next tap on stopping it.
 */

/**
 * @param {HTMLElement} target
 * @param {(isSideways: boolean) => boolean} isOurs
 */
export function claimDrags(target, isOurs = () => true) {
  let start = { clientX: 0, clientY: 0 };
  /** @param {TouchEvent} event */
  const noteStart = ({ touches }) => {
    start = { clientX: touches[0].clientX, clientY: touches[0].clientY };
  };
  /** @param {TouchEvent} event */
  const claim = (event) => {
    const { clientX, clientY } = event.touches[0];
    const isSideways = Math.abs(clientX - start.clientX) > Math.abs(clientY - start.clientY);
    const isOneFinger = event.touches.length === 1;
    if (event.cancelable && isOneFinger && isOurs(isSideways)) event.preventDefault();
  };
  target.addEventListener("touchstart", noteStart, { passive: true });
  target.addEventListener("touchmove", claim, { passive: false });
}

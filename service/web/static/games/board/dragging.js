// Carrying a tile by finger or mouse. A press that does not move stays a tap.
import { element } from "/static/page.js";

const SLACK_PX = 8;
const CLICK_MS = 50;

/**
 * `pickUp(target)` gives what is carried, or nothing: {node, piece, face, over(point), drop(point)}.
 * `drop` gets null if the browser took the gesture away.
 */
export function allowDragging(area, pickUp) {
  area.addEventListener("pointerdown", (down) => {
    const carried = down.isPrimary && down.button === 0 && pickUp(down.target);
    if (carried) follow(down, carried);
  });
}

function follow(down, carried) {
  const pressed = new AbortController();
  const on = (type, listener) => window.addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), { signal: pressed.signal });
  const shown = element("div", { class: `carried ${down.pointerType}`, "data-piece": carried.piece, "aria-hidden": "true" }, carried.face);
  let point = null;

  // At each frame, as a zoomed board also scrolls under a finger that rests at its edge.
  function hover() {
    if (pressed.signal.aborted) return;
    carried.over(point);
    requestAnimationFrame(hover);
  }

  function end(at) {
    pressed.abort();
    if (!point) return;
    shown.remove();
    carried.node.removeAttribute("data-lifted");
    ignoreClick();
    carried.drop(at);
  }

  on("pointermove", ({ clientX: x, clientY: y }) => {
    if (!point && Math.hypot(x - down.clientX, y - down.clientY) < SLACK_PX) return;
    if (!point) {
      document.body.append(shown);
      carried.node.toggleAttribute("data-lifted", true);
      requestAnimationFrame(hover);
    }
    point = { x, y };
    shown.style.translate = `${x}px ${y}px`;
  });
  on("pointerup", ({ clientX: x, clientY: y }) => end({ x, y }));
  on("pointercancel", () => end(null));
}

/** A drag that ends where it began is followed by a click. */
function ignoreClick() {
  window.addEventListener("click", (event) => event.stopPropagation(), { capture: true, once: true, signal: AbortSignal.timeout(CLICK_MS) });
}

// One gesture does one thing. The second half of a double tap or Enter is dropped if the first made
// a move, flipped a switch or changed what is under the finger. `data-repeats` exempts a control.

const TAP_MS = 400;
const ENTER_MS = 700;
const NEAR_PX = 30;
const CONTROLS = "button, a, summary, label, input, select, [data-square]";
const SWITCHES = "[aria-pressed], summary, label, [type=checkbox]";
const STORED = "slovo-last-tap";

const timeOf = (event) => performance.timeOrigin + event.timeStamp;
const controlOf = (node) => node?.closest(CONTROLS) ?? node;
const isNear = (tap, event) => Math.hypot(event.clientX - tap.x, event.clientY - tap.y) <= NEAR_PX;
const presses = ({ key, target }) => key === "Enter" || (key === " " && target.matches("button, summary"));

let last = tapOnLastPage();
let dropping = false;

/** A tap on a link may bring this page before its second half. */
function tapOnLastPage() {
  try {
    window.addEventListener("pagehide", () => sessionStorage.setItem(STORED, JSON.stringify(last && { x: last.x, y: last.y, at: last.at })));
    return JSON.parse(sessionStorage.getItem(STORED));
  } catch {
    return null; // the browser keeps nothing for this site
  }
}

/** Say that the latest gesture makes a move: when it is sent, and again when it lands. */
export function noteMove() {
  if (last) Object.assign(last, { moved: true, at: performance.timeOrigin + performance.now() });
}

function repeatsLast(event, limit, controlThere) {
  if (timeOf(event) - last.at > limit) return false;
  if (last.moved || !last.control) return true;
  if (last.control.matches("[data-repeats]")) return false;
  return controlThere !== last.control || (last.control.matches(SWITCHES) && last.control.contains(event.target));
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const listen = (type, listener) => window.addEventListener(type, listener, true);

listen("pointerdown", (event) => {
  const again = last && !last.key && event.isPrimary && isNear(last, event);
  dropping = Boolean(again) && repeatsLast(event, TAP_MS, controlOf(document.elementFromPoint(last.x, last.y)));
  if (dropping) drop(event);
  else last = { x: event.clientX, y: event.clientY, at: timeOf(event), control: controlOf(event.target) };
});
listen("pointerup", (event) => {
  if (dropping) drop(event);
  else if (last && isNear(last, event)) last.at = timeOf(event);
  else last = null; // it was a drag
});
// A click that no pointer made comes from a key or a screen reader.
for (const type of ["mousedown", "mouseup", "click"]) {
  listen(type, (event) => {
    if (dropping && event.detail) drop(event);
    if (type === "click") dropping = false;
  });
}

listen("keydown", (event) => {
  if (!presses(event)) {
    last = null;
    return;
  }
  const held = event.repeat && !event.target.matches("[data-repeats]");
  dropping = Boolean(last?.key) && (held || repeatsLast(event, ENTER_MS, event.target));
  if (dropping) drop(event);
  else last = { key: true, at: timeOf(event), control: event.target };
});
listen("keyup", (event) => dropping && presses(event) && drop(event));
listen("beforeinput", (event) => event.data && (last = null));

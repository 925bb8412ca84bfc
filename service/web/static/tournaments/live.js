// Keeps #live as the server has it, and runs the round's clock by the server's time.

const POLL = 3000;
const PATIENCE = 8000;
let lead = 0; // of the server's clock over this device's, in milliseconds
let latest; // the server's #live, as last fetched
let shown;
let changes = 0; // that this page has begun or ended; an answer from before one is out of date
let sending = 0;

export const edited = (field) =>
  field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;

/** After a refused form the page holds what was typed, which the server's copy does not. */
const holdsTyping = (part) => part.querySelector(".notice.bad") || [...part.querySelectorAll("input")].some(edited);

/** Whether replacing this part would take something from under a finger. */
const inUse = (part) => holdsTyping(part) || part.querySelector("details[open], :is(input, select):focus");

/** Whether all of `fresh` is now shown. */
function update(fresh) {
  const live = document.getElementById("live");
  const isReseated = live.dataset.version !== fresh.dataset.version;
  if (isReseated ? holdsTyping(live) : inUse(live)) {
    for (const part of live.querySelectorAll("[data-part]")) {
      const other = fresh.querySelector(`#${part.id}`);
      const isSame = other?.dataset.part === part.dataset.part;
      if (isSame && !inUse(part) && other.outerHTML !== part.outerHTML) part.replaceWith(other);
    }
    return false;
  }
  const tops = [...live.querySelectorAll("[data-scrolls]")].map((part) => [part.id, part.scrollTop]);
  live.replaceWith(fresh);
  if (!isReseated) for (const [id, top] of tops) document.getElementById(id)?.scrollTo(0, top);
  return true;
}

/** `lost` is the id of the notice to show, if any. */
function showConnection(lost) {
  for (const id of ["no-server", "no-link"]) document.getElementById(id).hidden = id !== lost;
  document.body.classList.toggle("lost", Boolean(lost));
}

async function refresh() {
  const [before, tag] = [changes, latest.dataset.tag];
  try {
    const headers = tag ? { "If-None-Match": `"${tag}"` } : {};
    const response = await fetch(location.href, { headers, signal: AbortSignal.timeout(PATIENCE) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (response.status >= 400) return showConnection([403, 404].includes(response.status) ? "no-link" : "no-server");
    showConnection(null);
    const difference = Date.parse(response.headers.get("date")) + 500 - Date.now();
    if (Math.abs(difference - lead) > 2000) lead = difference;
    if (sending || changes !== before) return;
    latest = page.getElementById("live") ?? latest;
    if (latest.outerHTML !== shown && update(latest.cloneNode(true))) shown = latest.outerHTML;
    tick();
  } catch {
    showConnection("no-server");
  }
}

/** Runs `send`, which changes the tournament and the page. Meanwhile nothing else changes the page. */
export async function changing(send) {
  sending += 1;
  changes += 1;
  try {
    await send();
  } finally {
    sending -= 1;
    changes += 1;
  }
  if (!sending && !document.querySelector("[data-card] > form [name=score0]")) refresh();
}

async function poll() {
  await refresh();
  setTimeout(poll, POLL);
}

function tick() {
  for (const clock of document.querySelectorAll("[data-ends]")) {
    const left = Math.ceil(clock.dataset.ends - (Date.now() + lead) / 1000);
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.textContent = left > 0 ? time : clock.dataset.over;
    clock.classList.toggle("over", left <= 0);
  }
}

if (document.getElementById("live")) {
  latest = document.getElementById("live").cloneNode(true);
  shown = latest.outerHTML;
  tick();
  setTimeout(poll, POLL);
  setInterval(tick, 250);
}

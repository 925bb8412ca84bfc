// Keeps #live as the server has it, and runs the round's clock by the server's time.

const POLL = 3000;
const PAGE_TURN = 10000;
let lead = 0; // of the server's clock over this device's, in milliseconds
let shown;

/** Whether replacing this part would take something from under a finger. */
function inUse(part) {
  const edited = (field) =>
    field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
  return (
    part.querySelector("details[open], :is(input, select, textarea):focus") ||
    [...part.querySelectorAll("input, textarea")].some(edited)
  );
}

function update(fresh) {
  const live = document.getElementById("live");
  // After a refused form the page holds what was typed, which the server's copy does not.
  if (inUse(live) || document.querySelector(".notice.bad")) {
    for (const part of live.querySelectorAll("[data-part]")) {
      const other = fresh.querySelector(`#${part.id}`);
      const isSettled = !part.querySelector("input[type=number]") || other?.classList.contains("done");
      if (other && isSettled && !inUse(part) && other.outerHTML !== part.outerHTML) part.replaceWith(other);
    }
    return false;
  }
  const tops = [...live.querySelectorAll("[data-scrolls]")].map((part) => [part.id, part.scrollTop]);
  live.replaceWith(fresh);
  for (const [id, top] of tops) document.getElementById(id)?.scrollTo(0, top);
  document.dispatchEvent(new Event("live"));
  return true;
}

async function poll() {
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(20000) });
    const difference = Date.parse(response.headers.get("date")) + 500 - Date.now();
    if (Math.abs(difference - lead) > 2000) lead = difference;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.getElementById("live");
    const markup = fresh?.outerHTML;
    if (fresh && markup !== shown && update(fresh)) shown = markup;
  } catch {
    // The network may come back, and until then the page stays as it is.
  }
  tick();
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

function turnPages() {
  for (const part of document.querySelectorAll("[data-scrolls]")) {
    const atEnd = part.scrollTop + part.clientHeight >= part.scrollHeight - 2;
    part.scrollTo({ top: atEnd ? 0 : part.scrollTop + 0.85 * part.clientHeight, behavior: "smooth" });
  }
}

if (document.getElementById("live")) {
  shown = document.getElementById("live").outerHTML;
  tick();
  setTimeout(poll, POLL);
  setInterval(tick, 250);
  setInterval(turnPages, PAGE_TURN);
}

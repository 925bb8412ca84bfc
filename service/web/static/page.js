// What every page gets: letter pads, print buttons, and helpers for its own scripts.

/** Call the JSON API. An Error has the server's words in `message`, and `status` and `body`. */
export async function api(path, body, options = {}) {
  const sending = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(path, { ...sending, ...options });
    answer = await response.json();
  } catch (cause) {
    if (cause.name === "AbortError") throw cause;
    throw Object.assign(new Error(document.body.dataset.offline), { status: 0, body: {} });
  }
  if (response.ok) return answer;
  throw Object.assign(new Error(answer.error.message), { status: response.status, body: answer });
}

/** An element. Strings among its children stay text; `onclick` and the like are listeners. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children.flat().filter((child) => child !== false && child != null));
  return made;
}

let catalogue;

/** A text from the page's `<script type="application/json" id="texts">`, filled in as in Python. */
export function t(name, params = {}) {
  catalogue ??= JSON.parse(document.getElementById("texts").textContent);
  let template = catalogue[name];
  if (Array.isArray(template)) {
    const few = [2, 3, 4].includes(params.count);
    template = template[params.count === 1 ? 0 : few ? 1 : template.length - 1];
  }
  return template.replace(/\{(\w+)\}/g, (_, key) => params[key]);
}

function connectLetterPad(pad) {
  const fields = pad.dataset.letterPad.split(" ").map((id) => document.getElementById(id));
  let field = fields[0];
  for (const each of fields) each.addEventListener("focus", () => (field = each));
  // The field keeps the focus, so that a phone's keyboard stays as it is.
  pad.addEventListener("mousedown", (event) => event.preventDefault());
  pad.addEventListener("click", (event) => {
    const key = event.target.closest("button");
    if (!key) return;
    field.setRangeText(key.value, field.selectionStart, field.selectionEnd, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
    if (event.detail) field.focus();
  });
  pad.hidden = false;
}

document.querySelectorAll("[data-letter-pad]").forEach(connectLetterPad);

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => window.print());
}

for (const field of document.querySelectorAll("[data-remember]")) {
  field.addEventListener("change", () => {
    const value = field.type === "checkbox" ? Number(field.checked) : encodeURIComponent(field.value);
    document.cookie = `${field.dataset.remember}=${value}; path=/; max-age=31536000; samesite=lax`;
  });
}

// The page always shows what its form says, so that is what gets printed.
for (const form of document.querySelectorAll("[data-send-on-change]")) {
  form.addEventListener("change", () => {
    form.querySelectorAll("button").forEach((button) => (button.disabled = true));
    form.submit();
  });
  window.addEventListener("pageshow", () => {
    form.reset();
    form.querySelectorAll("button").forEach((button) => (button.disabled = false));
  });
}

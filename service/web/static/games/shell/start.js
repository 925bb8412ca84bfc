// The form that starts a game. The game's own module adds its options.
import { api, element, t } from "/static/page.js";
import "./gestures.js";

const config = JSON.parse(document.getElementById("config").textContent);
const kind = await import(`../${config.family}.js`);
let [fewest, most] = kind.seats;
const form = document.getElementById("start");
const list = document.getElementById("players");
const add = document.getElementById("add-player");
const begin = document.getElementById("begin");

const names = () => [...list.querySelectorAll("input")].map((input) => input.value);

function drawPlayers(shown) {
  const row = (name, seat) => {
    const label = t("player", { number: seat + 1 });
    const remove = () => drawPlayers(names().filter((_, other) => other !== seat));
    return element("li", {},
      element("input", { value: name, maxlength: 30, placeholder: label, "aria-label": label, autocomplete: "off" }),
      shown.length > fewest &&
        element("button", { type: "button", class: "quiet", "aria-label": t("remove_player", { number: seat + 1 }), onclick: remove }, "✕"),
    );
  };
  list.replaceChildren(...shown.map(row));
  add.hidden = shown.length >= most;
}

function explainDealing() {
  document.getElementById("dealt-hint").textContent = t(form.elements.dealt.value ? "dealt_hint" : "real_table_hint");
}

drawPlayers(Array(Math.max(fewest, 2)).fill(""));
explainDealing();
form.addEventListener("change", explainDealing);
add.addEventListener("click", () => {
  drawPlayers([...names(), ""]);
  list.lastChild.firstChild.focus();
});

/** For an option that changes how many people play. Empty fields go first. */
function setSeats(...seats) {
  [fewest, most] = seats;
  const named = names().filter(Boolean).slice(0, most);
  drawPlayers([...named, ...Array(Math.max(0, fewest - named.length)).fill("")]);
}

const page = { t, el: element, game: config.game, options: config.options, setSeats };
const ownOptions = kind.startFields(document.getElementById("fields"), page);
begin.disabled = false;
// Coming back with the browser's button shows the page as it was left.
window.addEventListener("pageshow", () => (begin.disabled = false));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  begin.disabled = true;
  try {
    const players = names().map((name, seat) => name.trim() || t("player", { number: seat + 1 }));
    const options = { game: config.game, players, dealt: Boolean(form.elements.dealt.value), ...(await ownOptions()) };
    location.assign((await api("/api/games", options)).links.control);
  } catch (error) {
    document.getElementById("trouble").textContent = error.message;
    begin.disabled = false;
  }
});

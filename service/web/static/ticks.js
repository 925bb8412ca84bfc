// Tick boxes in a table of words: all at once, their count, and the ruleset that they share.

const form = document.getElementById("ticked");
const all = document.getElementById("tick-all");
const boxes = [...document.querySelectorAll("[form=ticked]")];

function update() {
  const ticked = boxes.filter((box) => box.checked);
  const words = new Set(ticked.map((box) => box.value));
  const [ruleset, ...others] = new Set(ticked.map((box) => box.dataset.rules));
  if (ruleset && !others.length) form.elements.rules.value = ruleset;
  form.querySelector("output").value = `(${words.size})`;
  form.querySelector("button").disabled = !words.size;
  form.classList.toggle("has-words", words.size > 0);
  all.checked = ticked.length === boxes.length;
  all.indeterminate = ticked.length > 0 && !all.checked;
}

all.addEventListener("change", () => {
  for (const box of boxes) box.checked = all.checked;
  update();
});
for (const box of boxes) box.addEventListener("change", update);
// Going back restores the ticks only after scripts have run.
window.addEventListener("pageshow", () => setTimeout(update));
all.closest("label").hidden = false;
update();

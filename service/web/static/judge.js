// Comforts only: the judge page works without this.

// At a keyboard, the next challenge starts with its first letter.
document.addEventListener("keydown", (event) => {
  const letter = /^(\p{L}|Dead)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (letter && document.activeElement === document.body) document.getElementById("word").focus();
});

// A double tap would log a challenge twice, or ask the dictionaries twice.
for (const form of document.forms) {
  const button = form.querySelector("button:not([type=button])");
  if (!button) continue;
  form.addEventListener("submit", () => {
    button.disabled = true;
    setTimeout(() => (button.disabled = false), 3000);
  });
  window.addEventListener("pageshow", () => (button.disabled = false));
}

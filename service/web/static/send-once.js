// A double tap would log a challenge twice, or send a member's act twice.

for (const form of document.querySelectorAll("form[method=post]")) {
  let sent = false;
  form.addEventListener("submit", (event) => {
    if (sent) return event.preventDefault();
    sent = true;
    setTimeout(() => (sent = false), 3000);
  });
  window.addEventListener("pageshow", () => (sent = false));
}

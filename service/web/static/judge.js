// Comforts only: the judge page works without this.

// At a keyboard, the next challenge starts with its first letter.
document.addEventListener("keydown", (event) => {
  const letter = /^(\p{L}|Dead)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (letter && document.activeElement === document.body) document.getElementById("word").focus();
});

// What the frame tells the user, and the one way to ask before something costly.

export const byId = (id) => document.getElementById(id);

function say(id, message) {
  byId(id).firstElementChild.textContent = message;
  byId(id).hidden = !message;
}

export const complain = (message) => say("trouble", message);
export const tell = (message) => say("told", message);

/** Resolves to whether the user agreed. */
export function confirm(question, yes) {
  const dialog = byId("question");
  byId("question-text").textContent = question;
  byId("question-yes").textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

/** A listener that shows its error instead of throwing it. */
export const reporting = (action) => async (...given) => {
  try {
    return await action(...given);
  } catch (error) {
    complain(error.message);
    return false;
  }
};

for (const button of document.querySelectorAll("#messages .dismiss")) {
  button.addEventListener("click", () => say(button.parentElement.id, ""));
}

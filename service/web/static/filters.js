// A filter on a coded column at /db: its value is chosen from a menu, not typed.

const menus = JSON.parse(document.getElementById("menus").textContent);
const MENU_TESTS = ["exact", "not", "contains"];

for (const row of document.querySelectorAll(".filter-row")) {
  const [column, test, typed] = row.children;
  const menu = document.createElement("select");
  menu.name = typed.name;
  menu.setAttribute("aria-label", typed.getAttribute("aria-label"));
  menu.addEventListener("change", () => (typed.value = menu.value));

  const update = () => {
    const [choices] = (MENU_TESTS.includes(test.value) && menus[column.value]) || [];
    if (!choices) return menu.replaceWith(typed);
    const known = choices.some(([code]) => code === typed.value);
    const all = known ? choices : [[typed.value, typed.value || "–"], ...choices];
    menu.replaceChildren(...all.map(([code, meaning]) => new Option(meaning, code)));
    menu.value = typed.value;
    typed.replaceWith(menu);
  };

  column.addEventListener("change", () => {
    const [, usualTest] = menus[column.value] || [];
    if (usualTest || menu.isConnected) {
      typed.value = "";
      test.value = usualTest || "exact";
    }
    update();
  });
  test.addEventListener("change", update);
  // Going back restores the fields only after scripts have run.
  window.addEventListener("pageshow", () => setTimeout(update));
  update();
}

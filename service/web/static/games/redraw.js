// Drawing a sheet again without disturbing its user. Controls are matched by their `data-key`.

const FIELDS = "input:not([type=radio], [type=checkbox])";

export const isTyping = () => Boolean(document.activeElement?.matches(FIELDS));

export const withKey = (parent, key) => parent.querySelector(`[data-key="${CSS.escape(key)}"]`);

/** `replaceChildren`, but typed numbers and open forms stay, and the field in use is not touched. */
export function redraw(parent, children) {
  const fresh = document.createElement("div");
  fresh.append(...children);
  for (const old of parent.querySelectorAll("[type=number], details[open]")) {
    const twin = withKey(fresh, old.dataset.key);
    if (twin && old.open) twin.open = true;
    else if (twin && old.value !== old.defaultValue) twin.value = old.value;
  }
  const field = isTyping() && parent.contains(document.activeElement) && document.activeElement;
  const twin = field && withKey(fresh, field.dataset.key);
  const [kept, drawn] = twin ? [pathTo(field, parent), pathTo(twin, fresh)] : [];
  if (!twin || String(kept.map((node) => node.tagName)) !== String(drawn.map((node) => node.tagName))) {
    return parent.replaceChildren(...fresh.childNodes);
  }
  // A field that leaves the page, even for a moment, loses its caret and closes a phone's keyboard.
  const { value } = twin;
  kept.forEach((node, depth) => drawAround(node, drawn[depth]));
  if (field.value !== value) field.value = value;
}

const pathTo = (node, top) => (node === top ? [] : [...pathTo(node.parentElement, top), node]);

/** The node stays, with its twin's attributes, listeners and siblings. */
function drawAround(node, twin) {
  for (const { name } of [...node.attributes]) if (!twin.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of twin.attributes) if (name !== "value" && node.getAttribute(name) !== value) node.setAttribute(name, value);
  Object.assign(node, { onsubmit: twin.onsubmit, oninput: twin.oninput });
  for (const sibling of [...node.parentNode.childNodes]) if (sibling !== node) sibling.remove();
  const siblings = [...twin.parentNode.childNodes];
  node.before(...siblings.slice(0, siblings.indexOf(twin)));
  node.after(...siblings.slice(siblings.indexOf(twin) + 1));
}

// The one way that the page makes elements. A string child becomes a text node, so markup stays text.

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function button(title, onclick, className = "") {
  return element("button", { type: "button", className, onclick }, title);
}

export const byId = (id) => document.getElementById(id);

/** Write only a change, since a live region announces every write. */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

// The page's side of the widget (widget.js).

import { byId } from "./dom.js";

export const embedded = new URLSearchParams(location.search).has("embedded") && parent !== window;

export function tellHost(kind, values = {}) {
  // To any origin, because the server's frame-ancestors has already decided who may be the host.
  parent.postMessage({ threadline: kind, ...values }, "*");
}

/** Resolves with the host's first message of this kind. `each` hears them all. */
export function fromHost(kind, each = () => {}) {
  return new Promise((resolve) => {
    addEventListener("message", ({ source, data }) => {
      if (source !== parent || data?.threadline !== kind) return;
      each(data);
      resolve(data);
    });
  });
}

/** Tell the host how to draw its launcher. Resolves when the chat is first opened. */
export function joinHost(title, colours, focus) {
  byId("minimise").hidden = false;
  byId("minimise").addEventListener("click", () => tellHost("minimise"));
  addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && tellHost("minimise"));
  tellHost("ready", { title, colour: colours["--brand"], onColour: colours["--on-brand"] });
  return fromHost("opened", (opened) => opened.focus && focus());
}

// The page's side of the widget (widget.js). Nothing of the conversation crosses to the host page.

import { byId } from "./dom.js";

export const embedded = new URLSearchParams(location.search).has("embedded") && parent !== window;

/** Tell the host how to draw its launcher. Resolves when the chat is first opened. */
export function joinHost(title, colours, focus) {
  // To any origin: these are public, and the server's frame-ancestors decides who may be the host.
  const tell = (message) => parent.postMessage(message, "*");
  const minimise = () => tell({ threadline: "minimise" });
  byId("minimise").hidden = false;
  byId("minimise").addEventListener("click", minimise);
  addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && minimise());
  tell({ threadline: "ready", title, colour: colours["--brand"], onColour: colours["--on-brand"] });
  return new Promise((resolve) => {
    addEventListener("message", ({ source, data }) => {
      if (source !== parent || data?.threadline !== "opened") return;
      if (data.focus) focus();
      resolve();
    });
  });
}

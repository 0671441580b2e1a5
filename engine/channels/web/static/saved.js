// What outlives a page. It is kept for the tab alone, so closing the tab on a shared computer leaves no chat open.

import { embedded, fromHost, tellHost } from "./embedding.js";

const VERSION = 1;
export const KEY = `threadline:${new URL(".", document.baseURI).pathname}`;

// A page that Back revives is out of date, and must not overwrite what later pages saved.
let left = false;
addEventListener("pagehide", () => (left = true));

// A browser that blocks third-party cookies denies storage to a frame from another site, so the host page keeps it.
export async function load() {
  let text = null;
  try {
    text = sessionStorage.getItem(KEY);
  } catch {
    if (embedded) {
      tellHost("recall");
      ({ text } = await fromHost("recalled"));
    }
  }
  try {
    const saved = JSON.parse(text);
    return saved?.version === VERSION ? saved : {};
  } catch {
    return {};
  }
}

export function save(values) {
  if (left) return;
  const text = JSON.stringify({ version: VERSION, ...values });
  try {
    sessionStorage.setItem(KEY, text);
  } catch {
    if (embedded) tellHost("keep", { text });
  }
}

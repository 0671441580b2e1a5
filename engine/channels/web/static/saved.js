// What outlives a page. It is kept for the tab alone, so closing the tab on a shared computer leaves no chat open.

const VERSION = 1;
const KEY = `threadline:${new URL(".", document.baseURI).pathname}`;

export function load() {
  try {
    const saved = JSON.parse(sessionStorage.getItem(KEY));
    return saved?.version === VERSION ? saved : {};
  } catch {
    return {};
  }
}

export function save(values) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...values }));
  } catch {
    // The browser forbids storage, so the chat lasts as long as the page.
  }
}

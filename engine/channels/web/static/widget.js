// The script that a site embeds: a launcher button, and the chat page in a frame (its side is embedding.js).
// It is a classic script with no imports, because a module from another origin would need CORS.

(() => {
  const base = new URL(document.currentScript.src.replace(/(static\/)?widget\.js([?#].*)?$/, ""));
  const label = document.currentScript.dataset.label || "Chat with us";
  const { place } = document.currentScript.dataset;
  const query = place ? `?embedded&place=${encodeURIComponent(place)}` : "?embedded";
  const OPEN_KEY = `threadline-open:${base}`;
  const KEPT_KEY = `threadline-kept:${base}`; // for a frame that is denied storage of its own (saved.js)
  const PATIENCE_MS = 5000;
  const small = matchMedia("(max-width: 32rem), (max-height: 30rem)"); // as in widget.css

  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const host = make("div", { id: "threadline-widget" });
  const sheet = make("link", { rel: "stylesheet", href: new URL("static/widget.css", base) });
  const launcher = make("button", { type: "button", textContent: label, hidden: true, ariaExpanded: "false" });
  launcher.ariaLive = "polite";
  const panel = make("dialog", { ariaLabel: label });
  const frame = make("iframe", { src: new URL(query, base), title: label });
  let ready = false;

  /** The tab's storage, or a stand-in where the browser forbids it. */
  function storage() {
    try {
      return sessionStorage;
    } catch {
      return {};
    }
  }

  function tellFrame(kind, values) {
    frame.contentWindow.postMessage({ threadline: kind, ...values }, base.origin);
  }

  function open(focus) {
    // Where the chat covers the page, the page is out of the keyboard's reach too.
    if (small.matches) panel.showModal();
    else panel.open = true;
    launcher.ariaExpanded = "true";
    showUnread(false);
    storage()[OPEN_KEY] = "1";
    if (focus) frame.focus();
    tellFrame("opened", { focus });
  }

  function showUnread(unread) {
    launcher.textContent = unread ? "New message" : label;
    launcher.classList.toggle("unread", unread);
  }

  function closed() {
    launcher.ariaExpanded = "false";
    delete storage()[OPEN_KEY];
  }

  function minimise() {
    panel.close();
    closed();
    launcher.focus();
  }

  function dress({ title, colour, onColour }) {
    ready = true;
    frame.title = panel.ariaLabel = title;
    launcher.style.setProperty("--brand", colour);
    launcher.style.setProperty("--on-brand", onColour);
    launcher.hidden = false;
    // It stays open from page to page, except where it would hide the page that the user has just asked for.
    if (panel.open || (storage()[OPEN_KEY] && !small.matches)) open(false);
  }

  function checkFrame() {
    if (ready) return;
    console.warn(`Threadline: the chat did not load in its frame. Is ${location.origin} among the server's origins?`);
    launcher.hidden = false;
  }

  function mount() {
    if (document.getElementById(host.id)) return;
    host.attachShadow({ mode: "open" }).append(sheet, launcher, panel);
    document.body.append(host);
  }

  sheet.addEventListener("load", () => panel.append(frame), { once: true });
  frame.addEventListener("load", () => setTimeout(checkFrame, PATIENCE_MS));
  panel.addEventListener("close", () => panel.open || closed());
  launcher.addEventListener("click", () => {
    if (!ready) window.open(base, "_blank", "noopener");
    else if (panel.open) minimise();
    else open(true);
  });
  small.addEventListener("change", () => {
    if (!panel.open) return;
    panel.close();
    open(false);
  });
  addEventListener("keydown", (event) => {
    // The panel may be covering what has the focus, so Escape works from the page too and leaves the focus there.
    if (event.key === "Escape" && panel.open) panel.close();
  });
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== base.origin) return;
    if (data.threadline === "ready") dress(data);
    if (data.threadline === "minimise") minimise();
    if (data.threadline === "news" && !panel.open) showUnread(true);
    if (data.threadline === "keep") storage()[KEPT_KEY] = data.text;
    if (data.threadline === "recall") tellFrame("recalled", { text: storage()[KEPT_KEY] });
  });

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", mount);
  else mount();
})();

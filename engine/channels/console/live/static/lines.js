// Draw a chat's transcript. What is on the page stays put, so a screen reader hears each message once.

import { byId, element, setText } from "../../../static/dom.js";
import { withLinks } from "../../../static/links.js";

const NEAR_END_PX = 80;
const SPEAKERS = { visitor: "Visitor", bot: "Bot" };

const log = byId("lines");
const drawn = new Map();
let following = true; // The member has not scrolled back to read.

log.addEventListener("scroll", () => (following = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PX));
new ResizeObserver(follow).observe(log);

export function clearLines() {
  log.ariaLive = "off";
  log.replaceChildren();
  drawn.clear();
  following = true;
}

/** `unsent` are the outbox's. */
export function drawLines(lines, unsent) {
  const all = [...lines, ...unsent.map((one) => ({ ...one, author: "staff", sent_as: one.id, id: null, unsent: true }))];
  const keyed = new Map(all.map((line) => [line.sent_as ? `s${line.sent_as}` : line.key, line]));
  for (const [key, node] of drawn) {
    if (!keyed.has(key) && drawn.delete(key)) node.remove();
  }
  [...keyed].forEach(([key, line], position) => {
    if (!drawn.has(key)) {
      drawn.set(key, blank(line));
      following ||= line.unsent;
    }
    const node = fill(drawn.get(key), line);
    if (log.children[position] !== node) log.insertBefore(node, log.children[position]);
  });
  follow();
  requestAnimationFrame(() => (log.ariaLive = "polite"));
}

function follow() {
  if (following) log.scrollTop = log.scrollHeight;
}

function blank({ author }) {
  const about = author !== "notice" && element("p", { className: "about" }, element("span"));
  return element("div", { className: `line ${author}` }, about, element("p", { className: "typed words" }));
}

function fill(node, line) {
  if (node.text !== line.text) {
    // What a visitor wrote is never a link, which staff might follow unwarily.
    node.lastChild.replaceChildren(...(line.author === "visitor" ? [line.text] : withLinks(line.text)));
    node.text = line.text;
  }
  const about = node.querySelector(".about");
  if (!about) return node;
  node.classList.toggle("refused", Boolean(line.refusal));
  setText(about.firstChild, caption(line));
  if (line.id && byId("desk").dataset.saves && about.children.length === 1) {
    about.append(element("a", { href: `inbox/from-chat?message=${line.id}` }, "Save as an answer"));
  }
  return node;
}

function caption({ author, name, at, unsent, refusal }) {
  if (unsent) return refusal ? `Not sent. ${refusal}` : "Sending…";
  const time = new Date(at * 1000).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  return `${SPEAKERS[author] ?? name}, ${time}`;
}

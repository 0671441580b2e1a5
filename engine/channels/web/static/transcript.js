// Draw the conversation. What is on the page stays put, so a screen reader hears each message once.

import { button, byId, element, setText } from "./dom.js";
import { prose } from "./prose.js";
import { rating, showRating } from "./rating.js";

const MARGIN_PX = 12;
// A reply's buttons can appear under the pointer between the halves of a double-click, which take up to 500 ms.
const SETTLE_MS = 700;

export class Transcript {
  #log = byId("log");
  #scroller = byId("scroller");
  #drawn = new Map(); // by message id
  #explained; // the id of the exchange that the user asked the inspector about
  #onPress;
  #onRate;
  #onExplain;

  constructor(onPress, onRate, onExplain) {
    this.#onPress = onPress;
    this.#onRate = onRate;
    this.#onExplain = onExplain;
    new ResizeObserver(() => this.#reveal()).observe(this.#scroller);
  }

  draw(exchanges, typing) {
    const before = this.#scroller.scrollHeight;
    const current = new Set(exchanges.map(({ id }) => id));
    for (const [id, node] of this.#drawn) {
      if (current.has(id)) continue;
      node.remove();
      this.#drawn.delete(id);
    }
    const latest = exchanges.findLast(({ refusal }) => !refusal);
    exchanges.forEach((exchange, position) => {
      const node = this.#update(exchange);
      if (this.#log.children[position] !== node) this.#log.insertBefore(node, this.#log.children[position]);
      // An old "Yes" must not answer a new question.
      node.classList.toggle("latest", exchange === latest);
      enableChoices(node);
    });
    byId("welcome").hidden = exchanges.length > 0;
    byId("typing").hidden = !typing;
    if (this.#scroller.scrollHeight !== before) this.#reveal();
  }

  /** Announce messages from now on. The history that came before is there to be read. */
  goLive() {
    requestAnimationFrame(() => this.#log.setAttribute("aria-live", "polite"));
  }

  /** Mark the exchange that the inspector explains, and keep it in view. With no id, none. */
  mark(id) {
    this.#explained = id;
    for (const [drawnId, node] of this.#drawn) node.classList.toggle("explained", drawnId === id);
    if (id !== undefined) this.#reveal();
  }

  #update({ id, said, record, helpful, refusal, heard }) {
    if (heard) return this.#drawn.get(id) ?? this.#drawn.set(id, fromStaff(heard)).get(id);
    if (!this.#drawn.has(id)) this.#drawn.set(id, element("div", { className: "exchange" }, question(said)));
    const node = this.#drawn.get(id);
    setText(node.querySelector(".said"), said);
    const waits = node.children.length === 1;
    if (waits && record) {
      node.append(this.#answer(record));
      setTimeout(() => enableChoices(node, true), SETTLE_MS);
    }
    if (waits && refusal) node.append(element("p", { className: "refusal" }, `Not sent. ${refusal}`));
    showRating(node, helpful);
    return node;
  }

  #answer(record) {
    // `detail` counts the clicks in a row, for those whose double-click is set slower than the wait.
    const choice = ({ title, payload }) => button(title, ({ detail }) => detail > 1 || this.#onPress(payload, title));
    const choices = record.buttons.map(choice);
    return element(
      "div",
      { className: "answer" },
      speaker("Assistant:"),
      element("div", { className: "bubble" }, ...prose(withoutChoices(record))),
      rating(record, this.#onRate),
      this.#onExplain && button("Explain", () => this.#onExplain(record), "explain"),
      choices.length && element("div", { className: "choices", role: "group", ariaLabel: "Choices" }, ...choices),
    );
  }

  /** Scroll to the end, or to the start of a last exchange that is too long to fit, or of the one explained. */
  #reveal() {
    const shown = this.#drawn.get(this.#explained) ?? this.#log.lastElementChild;
    this.#scroller.scrollTop = shown ? shown.offsetTop - MARGIN_PX : 0;
  }
}

function enableChoices(node, settled = false) {
  if (settled) node.classList.add("settled");
  for (const choice of node.querySelectorAll(".choices button")) choice.disabled = !node.matches(".latest.settled");
}

function question(said) {
  const text = element("p", { className: "bubble said", dir: "auto" }, said);
  return element("div", { className: "question" }, speaker("You:"), text);
}

/** A person's message under their name, or a notice that one has come or gone. */
function fromStaff({ author, name, text }) {
  if (author === "notice") return element("div", { className: "exchange live-notice" }, ...prose(text));
  const bubble = element("div", { className: "bubble" }, ...prose(text));
  return element("div", { className: "exchange staff" }, element("p", { className: "person", dir: "auto" }, name), bubble);
}

function speaker(name) {
  return element("span", { className: "unseen" }, name);
}

/** The reply without the numbered lines that spell out its buttons for channels that have none. */
function withoutChoices({ reply, buttons }) {
  const lines = reply.split("\n");
  const choices = buttons.map(({ title }, i) => `${i + 1}. ${title}`);
  const rest = lines.filter((line) => !choices.includes(line));
  // The last button may be "None of these", which has no line.
  return rest.length && choices.slice(0, -1).every((choice) => lines.includes(choice)) ? rest.join("\n") : reply;
}

// Draw how a turn went, from its record.

import { byId, element } from "./dom.js";

const WORDS_SHOWN = 8;
const WIDE = "(min-width: 60rem)"; // as in inspector.css

export class Inspector {
  #panel = byId("inspector");
  #toggle = byId("inspect");
  #latest = null;
  #onMark;

  /** `onMark` hears which turn the user has asked about, and nothing once the inspector has left it. */
  constructor(onMark) {
    this.#onMark = onMark;
    this.#toggle.hidden = false;
    this.#toggle.addEventListener("click", () => {
      this.#show(this.#panel.hidden);
      this.#onMark();
      this.#draw(this.#latest);
    });
    this.#show(matchMedia(WIDE).matches);
  }

  /** Move to the latest turn when there is a new one. */
  follow(record) {
    if (record === this.#latest) return;
    this.#onMark();
    this.#draw((this.#latest = record));
  }

  open(record) {
    this.#draw(record);
    this.#show(true);
    this.#onMark(record);
    this.#panel.scrollTop = 0;
    this.#panel.focus();
  }

  #show(shown) {
    this.#panel.hidden = !shown;
    this.#toggle.setAttribute("aria-expanded", shown);
  }

  #draw(record) {
    const heading = element("h2", {}, record ? `How turn ${record.seq} went` : "How a turn went");
    this.#panel.replaceChildren(heading, ...(record ? explain(record) : [note("Send a message to see it explained.")]));
  }
}

function explain(record) {
  return [
    element("blockquote", { dir: "auto" }, record.text),
    summary(record),
    section("Competing replies", "How likely each is to answer the message.", candidates(record)),
    section("Ranking", "With context; the mark is the message alone.", ranking(record)),
    section("Topic shift", shiftVerdict(record), shift(record)),
    section("Recent topics", "Each fades with turns and with time.", topics(record)),
    section("Words that weighed", "", words(record)),
    details("Shift features", record.shift_features),
    details("Answer type features", record.answer_type_features),
    details("Milliseconds by stage", record.milliseconds),
  ].filter(Boolean);
}

function summary(record) {
  return pairs({
    Action: record.action,
    Destination: record.destination,
    Confidence: percent(record.confidence),
    // Turns stored by the first release have neither.
    Subject: record.subject ?? "not recorded",
    "Reply confidence": record.reply_confidence == null ? "not recorded" : percent(record.reply_confidence),
    Basis: record.basis,
    "Answer type": record.answer_type,
    Inherited: record.inherited?.join(", ").replaceAll("_", " ") || "nothing",
  });
}

function candidates({ candidates = [] }) {
  return candidates.map(({ title, probability }) => bar(title, probability, percent(probability)));
}

function ranking({ ranking = [] }) {
  return ranking.map(({ title, probability, alone }) => bar(title, probability, percent(probability), alone));
}

function shift({ shift_probability: probability }) {
  return probability == null ? [] : [bar("Shift probability", probability, percent(probability))];
}

function shiftVerdict({ shift }) {
  return shift === null ? "Small talk, or no topic yet." : shift ? "A new subject." : "It carries on.";
}

function topics({ topics = [] }) {
  return topics.map(({ title, weight }) => bar(title, weight, weight.toFixed(2)));
}

function words({ word_weights: weights = {} }) {
  const heaviest = Object.entries(weights).sort(([, a], [, b]) => Math.abs(b) - Math.abs(a)).slice(0, WORDS_SHOWN);
  const scale = Math.max(1, ...heaviest.map(([, weight]) => Math.abs(weight)));
  return heaviest.map(([word, weight]) => bar(word, Math.abs(weight) / scale, weight.toFixed(2)));
}

function section(title, caption, bars) {
  const body = bars.length ? [caption && note(caption), element("ul", {}, ...bars)] : [note("None on this turn.")];
  return element("section", {}, element("h3", {}, title), ...body);
}

function bar(label, share, figure, alone) {
  const track = element("span", { className: "track" }, element("span", { className: "fill" }));
  track.style.setProperty("--share", share);
  if (alone !== undefined) {
    track.append(element("span", { className: "alone", role: "img", ariaLabel: `${percent(alone)} alone` }));
    track.style.setProperty("--alone", alone);
  }
  return element("li", {}, element("span", {}, label), track, element("span", { className: "figure" }, figure));
}

function details(title, values = {}) {
  return Object.keys(values).length && element("details", {}, element("summary", {}, title), pairs(values));
}

function pairs(values) {
  const pair = ([name, value]) => [element("dt", {}, name.replaceAll("_", " ")), element("dd", {}, String(value))];
  return element("dl", {}, ...Object.entries(values).flatMap(pair));
}

function note(text) {
  return element("p", {}, text);
}

function percent(share) {
  return `${Math.round(share * 100)}%`;
}

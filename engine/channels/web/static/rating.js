// Two small buttons beside a reply, with which the user says whether it helped. A second press takes that back.

import { button, element } from "./dom.js";

const CHOICES = [["Helpful", true], ["Not helpful", false]];
const RATED = new Set(["answer", "clarify", "decline"]); // A question for a detail is nothing to rate.

export function rating({ action, seq }, onRate) {
  if (!RATED.has(action)) return null;
  const choices = CHOICES.map(([name, helpful]) => {
    const choice = button("", () => onRate(seq, choice.ariaPressed === "true" ? null : helpful));
    return Object.assign(choice, { ariaLabel: name, title: name });
  });
  // Not read out with each reply, but there for whoever looks.
  return element("div", { className: "rating", role: "group", ariaLabel: "Rate this reply", ariaLive: "off" }, ...choices);
}

export function showRating(exchange, helpful) {
  exchange.querySelectorAll(".rating button").forEach((choice, position) => {
    choice.ariaPressed = String(helpful === CHOICES[position][1]);
  });
}

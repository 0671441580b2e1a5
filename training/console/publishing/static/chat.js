// The test chat. The server keeps the conversation, so it goes on after a form has been saved.

import { button, element, setText } from "../../../static/dom.js";
import { prose } from "../../../static/prose.js";
import { call } from "../frame/console.js";

const chat = document.querySelector(".test-chat");
const [log, status, input] = ["[role=log]", "[role=status]", "input"].map((part) => chat.querySelector(part));
const path = (step = "") => `publish/chat${step}?pack=${chat.dataset.pack}`;
const NOTES = { clarify: "Unsure", decline: "No answer", handoff: "Would be passed to staff" };
let asking = 0; // Only the latest request goes on.
let sending = false;

function drawn({ text, reply, action, subject, buttons }) {
  const note = NOTES[action] ?? (subject && `From “${subject}”`);
  const choices = buttons.map(({ title, payload }) => button(title, () => send(payload, title)));
  return [
    element("p", { className: "asked typed" }, text),
    element("div", { className: "replied" }, ...prose(reply), note && element("p", { className: "faint" }, note)),
    ...(choices.length ? [element("div", { className: "row" }, ...choices)] : []),
  ];
}

function show(exchanges, append) {
  if (!append) log.replaceChildren();
  log.append(...(append ? exchanges.slice(-1) : exchanges).flatMap(drawn));
  log.hidden = !exchanges.length;
  log.scrollTop = log.scrollHeight;
  input.type = exchanges.at(-1)?.masked ? "password" : "text";
}

/** Asks again while the draft is being learned. Gives nothing if that fails, or a later request has taken over. */
async function ask(fields) {
  const own = ++asking;
  try {
    while (own === asking) {
      const answer = await call(path(), fields);
      if (own !== asking) return;
      setText(status, answer.exchanges ? "" : "Learning your changes. This takes a few seconds.");
      if (answer.exchanges) return answer.exchanges;
      await new Promise((resolve) => setTimeout(resolve, 600));
    }
  } catch (error) {
    setText(status, error.message);
  }
}

async function send(text, shown = "") {
  if (sending || !text.trim()) return;
  sending = true;
  const exchanges = await ask({ text, shown });
  sending = false;
  if (!exchanges) return;
  if (input.value === text) input.value = "";
  show(exchanges, true);
}

async function reload(request) {
  try {
    show((await request).exchanges);
  } catch (error) {
    setText(status, error.message);
  }
}

chat.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  send(input.value);
});
chat.querySelector("[data-again]").addEventListener("click", () => reload(call(path("/again"), {})).then(() => input.focus()));
await reload(call(path()));
if (chat.dataset.changes !== "0" && !sending) ask({});

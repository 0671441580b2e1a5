// Put the page together.

import { palette } from "./colour.js";
import { Composer, touch } from "./composer.js";
import { Conversation } from "./conversation.js";
import { Courier } from "./courier.js";
import { button, byId, element, setText } from "./dom.js";
import { embedded, joinHost } from "./embedding.js";
import { drawLive, joinLive } from "./live.js";
import { prose } from "./prose.js";
import { load } from "./saved.js";
import { Transcript } from "./transcript.js";
import { linkTwins } from "./twins.js";

const CONFIG_RETRY_MS = 3_000;
// The button's words, typed. They are read here so that they work as it does: at once, and with no connection.
const END_CHAT =
  /^((please|ok|thanks)\W+)*(end|close|clear|exit) (the |this |my )?(chat|conversation|session)(\W+(please|now))*\W*$/i;

const config = await fetchConfig();
const colours = palette(config.colour);
const conversation = new Conversation(await load());
const courier = new Courier(conversation);
const inspector = config.inspector ? new (await import("./inspector.js")).Inspector(mark) : null;
const composer = new Composer(config.max_length, send);
const transcript = new Transcript(press, rate, inspector && ((record) => inspector.open(record)));

dress();
draw();
conversation.addEventListener("change", draw);
courier.addEventListener("change", draw);
conversation.addEventListener("end", () => composer.forget());
conversation.addEventListener("expire", () => composer.forget());
linkTwins(conversation);
joinLive(conversation, () => composer.focus());
byId("end").addEventListener("click", () => {
  conversation.end();
  composer.focus();
});
// Back can revive a page whole, with a conversation that has since moved on or been ended.
addEventListener("pagehide", () => (byId("page").hidden = true));
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (embedded) {
  // A widget that nobody opens costs the server no socket and no session.
  const opened = joinHost(config.title, colours, () => composer.focus());
  if (!conversation.needsServer) await opened;
} else if (!touch.matches) {
  composer.focus();
}
courier.run();

async function fetchConfig() {
  for (;;) {
    try {
      const response = await fetch("config.json");
      if (response.ok) return await response.json();
    } catch {
      // As for an error status: say so, and try again.
    }
    byId("unavailable").hidden = false;
    await new Promise((resolve) => setTimeout(resolve, CONFIG_RETRY_MS));
  }
}

function dress() {
  for (const [name, value] of Object.entries(colours)) document.documentElement.style.setProperty(name, value);
  document.title = byId("title").textContent = config.title;
  byId("privacy").append(...prose(config.privacy_notice ?? ""));
  byId("suggestions").append(...config.suggestions.map((text) => element("li", {}, button(text, () => press(text)))));
  byId("unavailable").hidden = true;
  byId("page").hidden = false;
}

function send(text) {
  if (END_CHAT.test(text)) conversation.end();
  else conversation.say(text);
}

function press(text, title) {
  composer.focus();
  conversation.say(text, title);
}

function rate(seq, helpful) {
  conversation.rate(seq, helpful);
}

function mark(record) {
  transcript.mark(record?.id);
}

function draw() {
  inspector?.follow(conversation.records.at(-1));
  const typing = Boolean(conversation.next) && !courier.trouble && conversation.live.state !== "talking";
  drawLive(conversation);
  transcript.draw(conversation.exchanges, typing);
  if (conversation.loaded) transcript.goLive();
  // A chat that is being resumed does not flash the welcome first.
  if (conversation.begun && !courier.trouble) byId("welcome").hidden = true;
  composer.mask(conversation.wantsSecret);
  setText(byId("status"), courier.trouble || conversation.notice);
}

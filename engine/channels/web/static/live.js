// The parts of the page that tell of a live chat: who the user is talking to, and their place in the queue.

import { byId, setText } from "./dom.js";
import { embedded, tellHost } from "./embedding.js";

export function joinLive(conversation, focusField) {
  const title = document.title;
  byId("leave").addEventListener("click", () => {
    conversation.leaveQueue();
    focusField();
  });
  // Someone who waits for a person may well be doing something else meanwhile.
  conversation.addEventListener("news", () => {
    if (embedded) tellHost("news");
    if (document.hidden) document.title = `New message · ${title}`;
  });
  document.addEventListener("visibilitychange", () => document.hidden || (document.title = title));
}

export function drawLive({ live: { state, place, name }, leaving }) {
  const waiting = state === "waiting" && !leaving;
  const where = place === 1 ? "You are next." : `You are number ${place} in the queue.`;
  byId("queue").classList.toggle("waiting", waiting);
  setText(byId("place"), waiting ? `Waiting for a member of staff. ${where}` : "");
  byId("leave").hidden = !waiting;
  setText(byId("partner"), state === "talking" ? `Live chat with ${name}` : "Automated assistant");
  byId("message").placeholder = state === "talking" ? `Write to ${name}` : "Type your question";
}

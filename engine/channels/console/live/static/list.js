// The list of chats. Its buttons stay put as news comes, so the keyboard's focus does too.

import { byId, element, setText } from "../../../static/dom.js";
import { isMine, news, wantsReply } from "./news.js";

const GROUPS = {
  waiting: (chat) => chat.state === "waiting",
  mine: isMine,
  others: (chat) => chat.state === "talking" && !chat.mine,
  closed: (chat) => chat.state === "closed",
};

const items = new Map(); // by the chat's number

export function drawList(selected, onOpen) {
  const { chats, colleagues } = news.desk;
  for (const [number, item] of items) {
    if (!chats.some((chat) => chat.number === number) && items.delete(number)) item.remove();
  }
  for (const [id, belongs] of Object.entries(GROUPS)) {
    const [list, members] = [byId(id).lastChild, chats.filter(belongs)];
    byId(id).hidden = !members.length;
    members.forEach((chat, position) => {
      if (!items.has(chat.number)) items.set(chat.number, blank(chat.number, onOpen));
      const item = fill(items.get(chat.number), chat, selected);
      if (list.children[position] !== item) list.insertBefore(item, list.children[position]);
    });
  }
  const names = new Intl.ListFormat("en").format(colleagues.map(({ shown }) => shown));
  setText(byId("team"), names ? `${names} ${colleagues.length > 1 ? "are" : "is"} available.` : "No colleague is available.");
}

/** How a chat stands, in a few words, and the tone for them. */
export function standingOf(chat) {
  if (chat.state === "closed") return [chat.shown ? "Ended" : "Missed", ""];
  if (chat.visitor === "left") return ["Visitor has left", "bad"];
  if (chat.visitor === "away") return ["Visitor is offline", "bad"];
  if (chat.state === "waiting") return ["Waiting", "warn"];
  if (!chat.mine) return [`With ${chat.shown}`, ""];
  return chat.passed_by ? [`From ${chat.passed_by}`, "warn"] : ["With you", "good"];
}

function blank(number, onOpen) {
  const parts = [element("strong", {}, `Visitor ${number}`), element("span"), element("span", { className: "preview", dir: "auto" })];
  return element("li", {}, element("button", { type: "button", onclick: () => onOpen(number) }, ...parts));
}

function fill(item, chat, selected) {
  const [, tag, preview] = item.firstChild.children;
  let [words, tone] = standingOf(chat);
  if (words === "Waiting") words = waited(chat);
  if (words === "With you" && wantsReply(chat)) [words, tone] = ["To answer", "warn"];
  setText(tag, words);
  tag.className = `tag ${tone}`;
  setText(preview, chat.preview || "Asked for a person");
  item.firstChild.ariaCurrent = chat.number === selected ? "true" : null;
  return item;
}

function waited({ seconds }) {
  const whole = seconds + Math.round((Date.now() - news.receivedAt) / 1000);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

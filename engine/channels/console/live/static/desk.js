// Put the desk together: the list of chats beside the one that is open.

import { button, byId, element, setText } from "../../../static/dom.js";
import { call } from "../frame/console.js";
import { chime, mayAskToNotify, sound } from "./alerts.js";
import { setAvailable } from "./header.js";
import { clearLines, drawLines } from "./lines.js";
import { drawList, standingOf } from "./list.js";
import { isMine, news } from "./news.js";
import { Outbox } from "./outbox.js";
import { Reply } from "./reply.js";

const outbox = new Outbox();
const reply = new Reply(send, tell);
let selected = null; // the open chat's number
let chat = null; // that chat, once it has been fetched
let fetching = null;

byId("sound").checked = sound.get();
byId("sound").addEventListener("change", ({ target }) => {
  sound.set(target.checked);
  if (target.checked) chime();
});
byId("allow").addEventListener("click", () => Notification.requestPermission().then(draw));
byId("begin").addEventListener("click", () => setAvailable(true).then(() => byId("live-switch").focus()));
byId("back").addEventListener("click", leave);
byId("take").addEventListener("click", async () => ((await change("take")) ? reply.focus() : byId("who").focus()));
byId("close").addEventListener("click", async () => (await change("close")) && leave());
byId("pass").addEventListener("click", chooseColleague);
addEventListener("live-open", ({ detail }) => detail && open(detail));
news.addEventListener("change", refresh);
outbox.addEventListener("change", draw);
setInterval(() => news.desk && drawList(selected, open), 1000); // for the time waited
select(Number(new URLSearchParams(location.search).get("chat")) || null);
outbox.send();

function select(number) {
  [selected, chat] = [number, null];
  history.replaceState(null, "", number ? `live?chat=${number}` : "live");
  tell("");
  clearLines();
  reply.open(number);
  return refresh();
}

async function open(number) {
  await select(number);
  if (chat?.number === number) byId(chat.state === "waiting" ? "take" : writable() ? "text" : "who").focus();
}

function leave() {
  select(null);
  (document.querySelector("#list button") ?? document.querySelector("main")).focus();
}

/** Draw the news, and then the open chat again if that has changed. */
async function refresh() {
  draw();
  while (fetching) await fetching;
  if (!selected || !isStale()) return;
  fetching = fetchChat(selected);
  await fetching;
  fetching = null;
  draw();
}

function isStale() {
  const listed = news.desk?.chats.find(({ number }) => number === selected);
  return !chat || (listed ? listed.revision > chat.revision : chat.state !== "closed");
}

async function fetchChat(number) {
  try {
    const fetched = await call(`live/chats/${number}`, null, AbortSignal.timeout(10_000));
    if (number !== selected) return;
    chat = fetched;
    outbox.forget(chat.lines.map((line) => line.sent_as));
  } catch ({ status, message }) {
    if (number !== selected || !(status < 500)) return; // The next news brings another try.
    [selected, chat] = [null, null];
    tell(message);
  }
}

function writable() {
  return isMine(chat) && chat.visitor !== "left";
}

function draw() {
  byId("allow").hidden = !mayAskToNotify();
  if (!news.desk) return;
  byId("desk").hidden = false;
  byId("desk").classList.toggle("open", Boolean(selected));
  byId("desk").classList.toggle("quiet", !news.desk.chats.length && !selected);
  drawList(selected, open);
  byId("idle").hidden = Boolean(selected);
  byId("chat").hidden = !chat;
  byId("chat").dataset.live = chat?.number ?? "";
  if (chat) drawChat();
  else drawIdle();
}

function drawIdle() {
  const { available, chats, colleagues } = news.desk;
  const otherwise = colleagues.length ? "go to your colleagues" : "are told how else to reach you";
  let words = ["Nobody is waiting", "You will be told when a visitor asks for a person, on any page of the console."];
  if (!available) words = ["You are away", `Until you are available, visitors who ask for a person ${otherwise}.`];
  if (chats.some((one) => one.state === "waiting" || isMine(one))) words = ["Choose a chat", "You can read it before you take it."];
  words.forEach((text, position) => setText(byId("idle").children[position], text));
  byId("begin").hidden = available;
}

function drawChat() {
  const [words, tone] = standingOf(chat);
  setText(byId("who"), `Visitor ${chat.number}`);
  setText(byId("standing"), words);
  byId("standing").className = `tag ${tone}`;
  byId("offer").hidden = chat.state !== "waiting";
  byId("moves").hidden = !isMine(chat);
  byId("reply").hidden = byId("pass").hidden = !writable();
  setText(byId("close"), chat.visitor === "here" ? "Hand back to the bot" : "Close chat");
  drawLines(chat.lines, outbox.of(chat.number));
  if (writable()) reply.suggest(chat.lines);
}

function send(text) {
  tell("");
  outbox.forget(outbox.of(selected).flatMap(({ id, refusal }) => (refusal ? [id] : [])));
  outbox.add(selected, text);
  draw();
}

/** Whether it was done. */
async function change(what, fields) {
  tell("");
  try {
    if (outbox.of(selected).some(({ stored, refusal }) => !stored && !refusal) && what !== "take") {
      throw new Error("Your last message is still being sent. Try again in a moment.");
    }
    await news.change(`chats/${selected}/${what}`, fields);
    await refresh();
    return true;
  } catch (error) {
    tell(error.message);
    return false;
  }
}

function chooseColleague() {
  const pass = (to) => async () => {
    dialog.close();
    if (await change("pass", { to })) leave();
  };
  const choices = news.desk.colleagues.map(({ name, shown }) => button(shown, pass(name)));
  const words = choices.length ? "They will see all that has been said." : "No colleague is available just now.";
  const dialog = element(
    "dialog",
    { ariaLabel: "Pass to a colleague", onclose: () => dialog.remove() },
    element("div", { className: "stack" }, element("h2", {}, "Pass to a colleague"), element("p", {}, words), ...choices),
    element("div", { className: "row" }, button("Cancel", () => dialog.close(), "plain")),
  );
  document.body.append(dialog);
  dialog.showModal();
}

function tell(problem) {
  setText(byId("problem"), problem);
  byId("problem").hidden = !problem;
}

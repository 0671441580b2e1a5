// On every page: the switch for being available, and the count of those who wait.

import { byId, setText } from "../../../static/dom.js";
import { alertTo, alertToNews, mayAskToNotify } from "./alerts.js";
import { kept, news, wantsReply } from "./news.js";

const LAPSED = "You were set to away, because this browser was out of touch.";
const LAPSE_MS = 12_000; // with no news, which otherwise comes every few seconds
const [toggle, count] = [byId("live-switch"), byId("live-count")];
const title = document.title;
const shown = kept("sessionStorage", "available", false); // so that the switch does not flicker from page to page
let remark = "";
let heardAt = 0;

export async function setAvailable(available) {
  if (available && mayAskToNotify()) Notification.requestPermission();
  remark = "";
  try {
    await news.change("availability", { available });
  } catch (error) {
    remark = error.message;
    draw();
  }
}

function draw() {
  setText(byId("live-trouble"), news.trouble || remark);
  if (!news.desk) return;
  const { available, chats } = news.desk;
  toggle.ariaChecked = String(available);
  toggle.disabled = false;
  shown.set(available);
  const waiting = chats.filter((chat) => chat.state === "waiting").length;
  const replies = chats.filter(wantsReply).length;
  setText(count, [waiting && `${waiting} waiting`, replies && `${replies} to answer`].filter(Boolean).join(", "));
  count.hidden = !waiting && !replies;
  document.title = count.hidden ? title : `(${waiting + replies}) ${title}`;
}

/** Nobody should sit and wait for chats that will not come. */
function tellOfLapse() {
  const silence = heardAt && news.receivedAt - heardAt;
  heardAt = news.receivedAt;
  if (news.desk?.available) remark = "";
  else if (toggle.ariaChecked === "true" && silence > LAPSE_MS) alertTo((remark = LAPSED));
}

toggle.ariaChecked = String(shown.get());
toggle.addEventListener("click", () => setAvailable(!news.desk.available));
news.addEventListener("change", () => {
  tellOfLapse();
  draw();
  alertToNews();
});

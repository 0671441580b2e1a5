// Get a member's attention: a chime, a desktop notification, and words for a screen reader.

import { byId } from "../../../static/dom.js";
import { isMine, kept, news } from "./news.js";

const REMIND_MS = 30_000;
const NOTES_HZ = [659, 880];

export const sound = kept("localStorage", "sound", true);
const heard = kept("localStorage", "heard", []); // so that neither a new page nor another tab rings again
const rang = kept("localStorage", "rang", 0);
let audio;

export function chime() {
  audio ??= new AudioContext();
  audio.resume();
  // A browser keeps a page silent until it has been used. Notes that were set now would all sound then.
  if (audio.state === "suspended" && !navigator.userActivation?.hasBeenActive) return;
  NOTES_HZ.forEach((frequency, position) => {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    const start = audio.currentTime + position * 0.16;
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  });
}

export const mayAskToNotify = () => window.Notification?.permission === "default";

/** The words name nothing that a visitor wrote, since a notification can show on a locked screen. */
export function alertTo(words, number) {
  byId("live-alert").textContent = words;
  if (sound.get()) chime();
  rang.set(Date.now());
  if (window.Notification?.permission !== "granted") return;
  try {
    const notification = new Notification(words, { body: "Live chat", tag: `live-${number}`, renotify: true });
    notification.onclick = () => {
      window.focus();
      notification.close();
      // Any other page may hold a form that is half filled in.
      dispatchEvent(new CustomEvent("live-open", { detail: number }));
    };
  } catch {
    // Some tablets' browsers allow notifications only to installed apps. The chime has sounded.
  }
}

export function alertToNews() {
  if (!news.leads || !news.desk) return;
  const known = heard.get();
  const events = news.desk.chats.map(eventOf).filter(Boolean);
  const fresh = events.find(({ id, watched }) => !known.includes(id) && !watched);
  heard.set(events.map(({ id }) => id));
  const reminder = Date.now() - rang.get() > REMIND_MS && events.find(({ reminds }) => reminds);
  const event = fresh ?? reminder;
  if (event) alertTo(event.words, event.number);
}

function eventOf(chat) {
  const { number, since } = chat;
  if (chat.state === "waiting" && chat.visitor === "here" && news.desk.available) {
    return { id: `${number} waits ${since}`, number, words: "A visitor is waiting", reminds: true };
  }
  if (!isMine(chat) || chat.visitor === "left") return null;
  const watched = !document.hidden && document.hasFocus() && byId("chat")?.dataset.live === String(number);
  if (chat.passed_by) {
    return { id: `${number} passed ${since}`, number, words: `${chat.passed_by} has passed you a chat`, reminds: !watched };
  }
  return chat.unanswered && { id: `${chat.unanswered}`, number, words: `Visitor ${number} has written`, watched };
}

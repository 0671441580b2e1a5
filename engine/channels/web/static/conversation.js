// What has been said and what waits to be sent. It knows neither the socket nor the page.

import { save } from "./saved.js";

const HIDDEN = "••••";
const ENDED = "Chat ended. The conversation is cleared from this browser.";
const LATE_MS = 5_000;
const WITH_THE_BOT = { state: "bot", place: null, name: null };

export class Conversation extends EventTarget {
  records = []; // the server's turn records, in order
  messages = []; // of live chats: the user's, staff's and notices, in order
  live = WITH_THE_BOT; // or waiting for a person, or talking to one
  loaded = false; // whether the server has sent the history yet
  notice = "";

  constructor(saved) {
    super();
    this.token = saved.token;
    this.begun = saved.begun ?? false; // whether the session has a turn to lose
    this.masked = saved.masked ?? false; // whether the last reply asked for a PIN
    this.ending = saved.ending ?? false; // The user has ended the session, and the server has yet to confirm it.
    // {id, text, secret, refusal, late, at}. `restored` marks what an earlier page left unsent.
    this.outbox = (saved.outbox ?? []).map((message) => ({ ...message, late: true, restored: true }));
    this.titles = saved.titles ?? {}; // of pressed buttons, by message id
    this.isLive = saved.isLive ?? false; // A person may write, so the page must connect even if nobody opens it.
    this.leaving = saved.leaving ?? false; // The user has left the queue, and the server has yet to confirm it.
    this.ratings = saved.ratings ?? {}; // that the server has yet to confirm, by `seq`
    this.heard = saved.heard ?? 0; // the number of the last live message that was announced
  }

  get next() {
    return this.outbox.find((message) => !message.refusal);
  }

  /** Whether there is anything to tell the server. */
  get pending() {
    return this.ending || Boolean(this.next ?? this.errand);
  }

  get needsServer() {
    return this.pending || this.isLive;
  }

  /** The next frame to send that is not a message. */
  get errand() {
    const [seq, helpful] = Object.entries(this.ratings)[0] ?? [];
    if (this.leaving) return { type: "leave" };
    return seq && { type: "rate", seq: Number(seq), helpful };
  }

  get wantsSecret() {
    return this.masked && !this.next;
  }

  /** Everything to show, in order: {id, said, record, helpful, refusal}, or {id, heard} for what staff did. */
  get exchanges() {
    const said = ({ id, text }, secret) => this.titles[id] ?? (secret ? HIDDEN : text);
    const stored = this.#stored.map((item, i, all) => {
      if (item.author === "visitor") return { id: item.id, said: said(item, false) };
      if (item.author) return { id: `live ${item.number}`, heard: item };
      const helpful = item.seq in this.ratings ? this.ratings[item.seq] : item.helpful;
      return { id: item.id, said: said(item, all[i - 1]?.masked), record: item, helpful };
    });
    return [
      ...stored,
      ...this.outbox.map((sent) => ({ id: sent.id, said: said(sent, sent.secret), refusal: sent.refusal })),
    ];
  }

  /** A live message stands after the turn that it followed. */
  get #stored() {
    const order = (a, b) => (a.seq ?? a.after) - (b.seq ?? b.after) || (a.number ?? 0) - (b.number ?? 0);
    return [...this.records, ...this.messages].sort(order);
  }

  /** Queue typed text, or a button's payload under its title. */
  say(text, title) {
    const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    if (title) this.titles[id] = title;
    const late = Boolean(this.next) || !this.loaded; // Its writer has not seen the reply that it will follow.
    const message = { id, text, secret: this.wantsSecret && !title, late, at: Date.now() };
    this.outbox = [...this.outbox.filter((earlier) => !earlier.refusal), message];
    this.notice = "";
    this.#changed();
  }

  /** The frame for a message. The server takes no consent from a late one, and asks again. */
  frame({ id, text, late, at }) {
    return { type: "message", id, text, late: late || Date.now() - at > LATE_MS };
  }

  /** `helpful` is true, false, or null to take a rating back. */
  rate(seq, helpful) {
    this.ratings[seq] = helpful;
    this.#changed();
  }

  leaveQueue() {
    this.leaving = true;
    this.#changed();
  }

  /** The server has answered an errand. */
  done({ type, seq, helpful }, answer) {
    if (type === "leave") this.leaving = false;
    if (type === "rate" && this.ratings[seq] === helpful) delete this.ratings[seq];
    if (answer.type === "rated") Object.assign(this.records.find((record) => record.seq === seq) ?? {}, { helpful });
    if (answer.type === "left") this.hear(answer);
    else this.#changed();
  }

  /** Take in live messages, any of which may be here already, and how the live chat stands if that is given. */
  hear({ messages, state, place, name }) {
    if (this.ending) return;
    if (state) Object.assign(this, { live: { state, place, name }, isLive: state !== "bot" });
    // What was typed unseen is for the bot alone.
    if (state === "talking") this.outbox = this.outbox.filter((message) => !message.secret);
    const latest = messages.findLast(({ author }) => author !== "visitor")?.number ?? 0;
    if (latest > this.heard) this.dispatchEvent(new Event("news"));
    this.heard = Math.max(this.heard, latest);
    this.#add([], messages);
  }

  /** What waits now has been held up. */
  delay() {
    for (const message of this.outbox) message.late = true;
  }

  end(notice = ENDED) {
    Object.assign(this, { ending: true, begun: false, masked: false, records: [], outbox: [], titles: {} });
    this.#forgetLive();
    this.notice = notice;
    this.dispatchEvent(new Event("end"));
    this.#changed();
  }

  ended() {
    Object.assign(this, { ending: false, token: undefined });
    this.#changed();
  }

  resume(token, history, live = { ...WITH_THE_BOT, messages: [] }) {
    if (token !== this.token && this.begun) this.#expire();
    // A duplicated tab has moved the conversation on, to a question that this page has not shown.
    if (history.some(({ id, seq }) => seq > (this.records.at(-1)?.seq ?? 0) && id !== this.next?.id)) this.delay();
    Object.assign(this, { token, loaded: true });
    if (this.ending) this.#add([]);
    else this.#add(history, live.messages);
    this.hear(live);
  }

  answer(record) {
    if (!this.ending) this.#add([record]);
  }

  refuse(message, reason) {
    message.refusal = reason;
    this.#changed();
  }

  #forgetLive() {
    Object.assign(this, { messages: [], live: WITH_THE_BOT, isLive: false, leaving: false, ratings: {}, heard: 0 });
  }

  #expire() {
    this.records = [];
    this.#forgetLive();
    // A PIN would mean nothing to a new session, which would log it as a question.
    // What an earlier page left unsent may be another person's.
    this.outbox = this.outbox.filter((message) => !message.secret && !message.restored);
    this.titles = Object.fromEntries(this.outbox.map(({ id }) => [id, this.titles[id]]));
    this.notice = "The earlier chat has expired, so this is a new one.";
    this.dispatchEvent(new Event("expire"));
  }

  #add(records, messages = []) {
    if (records.some((record) => record.signed_out)) return this.end(`You are signed out. ${ENDED}`);
    const heard = new Map([...messages, ...this.messages].map((message) => [message.number, message]));
    this.messages = [...heard.values()].sort((a, b) => a.number - b.number);
    const known = new Map([...records, ...this.records].map((record) => [record.id, record]));
    this.records = [...known.values()].sort((a, b) => a.seq - b.seq);
    this.begun = known.size > 0;
    this.masked = Boolean(this.#stored.at(-1)?.masked);
    const arrived = new Set(this.#stored.map(({ id }) => id));
    this.outbox = this.outbox.filter((message) => !arrived.has(message.id));
    // Someone who knows the routine may send the PIN before the question for it arrives.
    if (this.masked && this.next && !this.titles[this.next.id]) this.next.secret = true;
    this.#changed();
  }

  #changed() {
    const { token, begun, masked, ending, titles, isLive, leaving, ratings, heard } = this;
    const outbox = this.outbox.filter((message) => !message.secret);
    save({ token, begun, masked, ending, titles, isLive, leaving, ratings, heard, outbox });
    this.dispatchEvent(new Event("change"));
  }
}

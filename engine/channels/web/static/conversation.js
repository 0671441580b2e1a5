// What has been said and what waits to be sent. It knows neither the socket nor the page.

import { save } from "./saved.js";

const HIDDEN = "••••";
const ENDED = "Chat ended. The conversation is cleared from this browser.";
const LATE_MS = 5_000;

export class Conversation extends EventTarget {
  records = []; // the server's turn records, in order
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
  }

  get next() {
    return this.outbox.find((message) => !message.refusal);
  }

  /** Whether there is anything to tell the server. */
  get pending() {
    return this.ending || Boolean(this.next);
  }

  get wantsSecret() {
    return this.masked && !this.next;
  }

  /** Everything to show, in order: {id, said, record, refusal}. */
  get exchanges() {
    const said = ({ id, text }, secret) => this.titles[id] ?? (secret ? HIDDEN : text);
    return [
      ...this.records.map((record, i) => ({ id: record.id, said: said(record, this.records[i - 1]?.masked), record })),
      ...this.outbox.map((sent) => ({ id: sent.id, said: said(sent, sent.secret), refusal: sent.refusal })),
    ];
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

  /** What waits now has been held up. */
  delay() {
    for (const message of this.outbox) message.late = true;
  }

  end(notice = ENDED) {
    Object.assign(this, { ending: true, begun: false, masked: false, records: [], outbox: [], titles: {} });
    this.notice = notice;
    this.dispatchEvent(new Event("end"));
    this.#changed();
  }

  ended() {
    Object.assign(this, { ending: false, token: undefined });
    this.#changed();
  }

  resume(token, history) {
    if (token !== this.token && this.begun) this.#expire();
    // A duplicated tab has moved the conversation on, to a question that this page has not shown.
    if (history.some(({ id, seq }) => seq > (this.records.at(-1)?.seq ?? 0) && id !== this.next?.id)) this.delay();
    Object.assign(this, { token, loaded: true });
    this.#add(this.ending ? [] : history);
  }

  answer(record) {
    if (!this.ending) this.#add([record]);
  }

  refuse(message, reason) {
    message.refusal = reason;
    this.#changed();
  }

  #expire() {
    this.records = [];
    // A PIN would mean nothing to a new session, which would log it as a question.
    // What an earlier page left unsent may be another person's.
    this.outbox = this.outbox.filter((message) => !message.secret && !message.restored);
    this.titles = Object.fromEntries(this.outbox.map(({ id }) => [id, this.titles[id]]));
    this.notice = "The earlier chat has expired, so this is a new one.";
    this.dispatchEvent(new Event("expire"));
  }

  #add(records) {
    if (records.some((record) => record.signed_out)) return this.end(`You are signed out. ${ENDED}`);
    const known = new Map([...records, ...this.records].map((record) => [record.id, record]));
    this.records = [...known.values()].sort((a, b) => a.seq - b.seq);
    this.begun = known.size > 0;
    this.masked = Boolean(this.records.at(-1)?.masked);
    this.outbox = this.outbox.filter((message) => !known.has(message.id));
    // Someone who knows the routine may send the PIN before the question for it arrives.
    if (this.masked && this.next && !this.titles[this.next.id]) this.next.secret = true;
    this.#changed();
  }

  #changed() {
    const { token, begun, masked, ending, titles } = this;
    save({ token, begun, masked, ending, titles, outbox: this.outbox.filter((message) => !message.secret) });
    this.dispatchEvent(new Event("change"));
  }
}

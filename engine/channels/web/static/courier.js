// Carry a conversation to the server, one frame at a time, over as many connections as it takes.
// A message leaves the outbox only once its reply is here, and the server answers a repeated id from its store,
// so none is lost, doubled or out of order.

import { Connection, Dropped } from "./connection.js";

const PING_MS = 25_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8_000;
const LONGEST_WAIT_MS = 120_000; // whatever the server asks for
const PASSING = new Set(["unavailable", "rate_limited"]);
const OFFLINE = "Reconnecting… Anything you send will go once the connection is back.";
const BUSY = "The chat is busy just now. Please stay on this page, and it will carry on by itself.";

export class Courier extends EventTarget {
  trouble = ""; // why messages are not getting through, if they are not
  #conversation;
  #connection;
  #failures = 0;
  #outOfSight = false; // since the last hello
  #wake = () => {};

  constructor(conversation) {
    super();
    this.#conversation = conversation;
    conversation.addEventListener("change", () => {
      if (this.trouble) conversation.delay();
      this.#wake();
    });
    document.addEventListener("visibilitychange", () => {
      this.#outOfSight ||= document.hidden;
      this.#wake();
    });
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => {
      this.#report(OFFLINE);
      this.#connection?.close();
      this.#wake();
    });
  }

  async run() {
    for (;;) {
      try {
        this.#connection = await Connection.open(
          () => this.#wake(),
          (live) => this.#conversation.hear(live),
        );
        await this.#converse();
      } catch (error) {
        if (!(error instanceof Dropped)) console.error(error);
        await this.#backOff(error instanceof Dropped && error.message ? error.message : OFFLINE);
      }
      this.#connection?.close();
      while (document.hidden && !this.#conversation.needsServer) await this.#rest(PING_MS);
    }
  }

  /** Returns when the session is over or the history must be fetched again. */
  async #converse() {
    const conversation = this.#conversation;
    this.#outOfSight = document.hidden;
    const ready = await this.#expect("ready", { type: "hello", session: conversation.token, push: true });
    conversation.resume(ready.session, ready.history, ready.live);
    this.#report("");
    while (!conversation.ending) {
      if (this.#outOfSight && !document.hidden && !conversation.next) return; // It may have been ended meanwhile.
      if (!conversation.next && !conversation.errand) await this.#idle();
      else if (!(await (conversation.next ? this.#deliver(conversation.next) : this.#run(conversation.errand)))) return;
    }
    await this.#expect("ended", { type: "end" });
    conversation.ended();
  }

  /** Whether the page is still in step with the session, which a duplicated tab may also be using. */
  async #deliver(message) {
    const frame = await this.#connection.ask(this.#conversation.frame(message));
    if (PASSING.has(frame.code)) {
      await this.#holdOff(frame);
      return true;
    }
    if (frame.code === "no_session") return false;
    if (frame.id !== message.id) throw new Dropped(frame.message);
    this.#failures = 0;
    this.#report("");
    if (frame.type === "error") {
      this.#conversation.refuse(message, frame.message);
      return true;
    }
    if (frame.type === "sent") {
      this.#conversation.hear({ messages: [frame] });
      return true;
    }
    const expected = (this.#conversation.records.at(-1)?.seq ?? 0) + 1;
    this.#conversation.answer(frame);
    return frame.seq <= expected;
  }

  /** Send a rating, or the wish to leave the queue. Either may be sent twice to no harm. */
  async #run(errand) {
    const frame = await this.#connection.ask(errand);
    if (PASSING.has(frame.code)) await this.#holdOff(frame);
    else this.#conversation.done(errand, frame);
    return frame.code !== "no_session";
  }

  async #idle() {
    this.#failures = 0;
    this.#report("");
    await this.#rest(PING_MS);
    if (!this.#connection.open) throw new Dropped();
    // A tab in the background stays quiet, so that the server can close its socket as idle, unless a person may write.
    const { pending, isLive } = this.#conversation;
    if (!pending && (isLive || !document.hidden)) await this.#connection.ask({ type: "ping" });
  }

  async #expect(type, request) {
    for (;;) {
      const frame = await this.#connection.ask(request);
      if (frame.type === type) return frame;
      if (!(frame.retry_after > 0)) throw new Dropped(frame.message);
      await this.#holdOff(frame);
    }
  }

  /** Wait as long as a refusal asks, and a little more. Nothing that the user does cuts that short. */
  async #holdOff({ code, message, retry_after: seconds }) {
    if (!(seconds > 0)) return this.#backOff(message);
    this.#report(code === "unavailable" ? BUSY : message);
    this.#conversation.delay();
    const milliseconds = Math.min(1000 * seconds, LONGEST_WAIT_MS) * (1 + Math.random() / 2);
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
  }

  async #backOff(reason) {
    // One failure that the first retry mends is not worth a word.
    if (this.#failures > 0 || reason !== OFFLINE) this.#report(reason);
    if (this.trouble) this.#conversation.delay();
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS);
    // At random, so that a whole campus does not return to a restarted server in the same instant.
    await this.#rest(longest * (0.5 + Math.random() / 2));
  }

  #rest(milliseconds) {
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, milliseconds);
    });
  }

  #report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.dispatchEvent(new Event("change"));
  }
}

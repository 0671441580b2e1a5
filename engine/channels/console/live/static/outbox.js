// What a member has written and the server has yet to store. It outlives a reload, and goes in order, each under an
// id of its own, so none is lost or doubled.

import { byId } from "../../../static/dom.js";
import { kept, news } from "./news.js";

const RETRY_MS = 1_500;

export class Outbox extends EventTarget {
  #kept = kept("sessionStorage", `outbox:${byId("desk").dataset.member}`, []);
  #messages = this.#kept.get(); // {chat, id, text, stored, refusal}
  #sending = false;

  of(number) {
    return this.#messages.filter(({ chat }) => chat === number);
  }

  add(chat, text) {
    this.#messages.push({ chat, text, id: crypto.getRandomValues(new BigUint64Array(1))[0].toString(36) });
    this.#save();
    this.send();
  }

  /** Let go of those that the transcript now has. */
  forget(ids) {
    this.#messages = this.#messages.filter(({ id }) => !ids.includes(id));
    this.#save();
  }

  async send() {
    if (this.#sending) return;
    this.#sending = true;
    for (let next; (next = this.#messages.find(({ stored, refusal }) => !stored && !refusal)); ) {
      try {
        await news.change(`chats/${next.chat}/say`, { id: next.id, text: next.text });
        next.stored = true;
      } catch ({ status, message }) {
        if (status < 500) next.refusal = message;
        else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
      this.#save();
      this.dispatchEvent(new Event("change"));
    }
    this.#sending = false;
  }

  #save() {
    this.#kept.set(this.#messages.filter(({ stored }) => !stored));
  }
}

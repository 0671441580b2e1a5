// How the desk stands, kept up to date on every page of the console.
// One tab of a browser calls for news and tells the others, since a browser allows only six requests to a site at once.

import { call } from "../frame/console.js";

const NAME = `threadline-live:${new URL(document.baseURI).pathname}`;
const RETRY_MS = 1_500;
const SIGNED_OUT = "You are signed out, so you get no chats. Reload this page to sign in.";
const OUT_OF_TOUCH = "Reconnecting…";

class News extends EventTarget {
  desk = null; // {revision, available, colleagues, chats}
  receivedAt = 0;
  trouble = "";
  #channel = new BroadcastChannel(NAME);
  #leading = null; // stops the calls of this tab
  #inLine = null; // withdraws its wish to lead

  constructor() {
    super();
    this.#channel.onmessage = ({ data }) => this.#show(data);
    // The tab that was last looked at leads, because it is the one that may make a sound.
    document.addEventListener("visibilitychange", () => document.hidden || this.leads || this.#lead(true));
    this.#lead(true);
  }

  get leads() {
    return Boolean(this.#leading);
  }

  /** Ask the server for a change. Throws as `call` does. */
  async change(path, fields = {}) {
    this.#tell({ desk: await call(`live/${path}`, fields), trouble: "" });
  }

  async #lead(steal) {
    if (!navigator.locks) return this.leads || this.#listen(new AbortController());
    const stop = new AbortController();
    this.#inLine?.abort();
    this.#inLine = steal ? null : stop;
    try {
      await navigator.locks.request(NAME, steal ? { steal } : { signal: stop.signal }, () => this.#listen(stop));
    } catch {
      if (stop.signal.aborted) return;
      stop.abort();
      this.#leading = null;
      this.#lead(false); // Another tab has taken over, until it is closed.
    }
  }

  async #listen(stop) {
    this.#leading = stop;
    let [known, failures] = [{}, 0];
    while (!stop.signal.aborted) {
      try {
        // A network that goes away closes nothing, so silence counts as a failure.
        const desk = await call("live/news", known, AbortSignal.any([stop.signal, AbortSignal.timeout(12_000)]));
        if (desk.revision < known.revision) this.desk = null; // The database has been restored from a backup.
        [known, failures] = [{ revision: desk.revision }, 0];
        this.#tell({ desk, trouble: "" });
      } catch ({ status }) {
        if (stop.signal.aborted) return;
        if (status === 401 || status === 403) {
          this.#leading = null;
          return this.#show({ desk: this.desk && { ...this.desk, available: false, chats: [] }, trouble: SIGNED_OUT });
        }
        known = {};
        if (failures++) this.#tell({ trouble: OUT_OF_TOUCH });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (0.5 + Math.random())));
      }
    }
  }

  #tell(news) {
    this.#channel.postMessage(news);
    this.#show(news);
  }

  #show({ desk, trouble }) {
    if (desk && !(desk.revision < this.desk?.revision)) Object.assign(this, { desk, receivedAt: Date.now() });
    this.trouble = trouble;
    this.dispatchEvent(new Event("change"));
  }
}

export const news = new News();

/** A value that is kept in `storage`, which a browser may forbid. */
export function kept(storage, name, otherwise) {
  const key = `${NAME}:${name}`;
  return {
    get() {
      try {
        return JSON.parse(window[storage].getItem(key)) ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    set(value) {
      otherwise = value;
      try {
        window[storage].setItem(key, JSON.stringify(value));
      } catch {
        // Then it lasts as long as the page.
      }
    },
  };
}

export const isMine = (chat) => chat.state === "talking" && chat.mine;
export const wantsReply = (chat) => isMine(chat) && chat.visitor !== "left" && Boolean(chat.unanswered || chat.passed_by);

// The field in which a member replies, with the bot's suggestions above it.

import { button, byId, element } from "../../../static/dom.js";
import { call } from "../frame/console.js";
import { kept } from "./news.js";

export class Reply {
  #field = byId("text");
  #drafts = kept("sessionStorage", `drafts:${byId("desk").dataset.member}`, {}); // by the chat's number
  #number;
  #suggestedFor;

  constructor(onSend, onProblem) {
    const form = byId("reply");
    this.#field.addEventListener("input", () => this.#keep());
    this.#field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const [text, longest] = [this.#field.value.trim(), Number(this.#field.dataset.longest)];
      this.focus();
      if ([...text].length > longest) return onProblem(`That is longer than ${longest.toLocaleString("en")} characters. Please send it in parts.`);
      if (!text) return;
      this.#field.value = "";
      this.#keep();
      onSend(text);
    });
  }

  open(number) {
    this.#number = number;
    this.#field.value = this.#drafts.get()[number] ?? "";
    this.#suggestedFor = undefined;
    byId("suggested").hidden = true;
  }

  focus() {
    this.#field.focus();
  }

  /** Only while the visitor has the last word. */
  async suggest(lines) {
    const last = lines.findLast(({ author }) => author === "visitor" || author === "staff");
    const about = last?.author === "visitor" ? `${this.#number} ${last.key}` : null;
    if (about === this.#suggestedFor) return;
    this.#suggestedFor = about;
    // Staff can do without them, so a failure is not worth a word.
    const found = about && (await call(`live/chats/${this.#number}/suggestions`).catch(() => null));
    if (about !== this.#suggestedFor) return;
    const choices = (found?.suggestions ?? []).map((suggestion) => this.#choice(suggestion));
    byId("suggested").lastElementChild.replaceChildren(...choices);
    byId("suggested").hidden = !choices.length;
  }

  #choice({ title, text }) {
    const choice = button("", () => {
      this.#field.value = [this.#field.value.trim(), text].filter(Boolean).join("\n");
      this.#keep();
      this.focus();
    });
    choice.append(element("strong", {}, title), element("span", {}, text));
    return choice;
  }

  #keep() {
    this.#drafts.set({ ...this.#drafts.get(), [this.#number]: this.#field.value || undefined });
  }
}

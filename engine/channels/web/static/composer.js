// The field that the user types in: a plain one for messages and a masked one for a PIN.

import { byId, setText } from "./dom.js";

export const touch = matchMedia("(pointer: coarse)");

export class Composer {
  #message = byId("message");
  #secret = byId("secret");
  #maxLength;

  constructor(maxLength, onSend) {
    this.#maxLength = maxLength;
    const form = byId("composer");
    form.addEventListener("input", () => this.#measure());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.#field.value.trim();
      this.#field.focus();
      if (!text || this.#tooLong) return;
      this.clear();
      // Half of a surrogate pair would make the whole frame unreadable, and it would be sent again for ever.
      onSend(text.replace(/\p{Surrogate}/gu, "\uFFFD"));
    });
    form.addEventListener("keydown", (event) => {
      if (event.target !== this.#message) return;
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    });
  }

  /** On a touch screen the conversation takes the focus, since the field would raise a keyboard over the reply. */
  focus() {
    if (touch.matches) byId("scroller").focus({ preventScroll: true, focusVisible: false });
    else this.#field.focus({ preventScroll: true });
  }

  clear() {
    this.#message.value = this.#secret.value = "";
    this.#measure();
  }

  /** Put new fields in place of the old, whose every keystroke undo could bring back. */
  forget() {
    const focused = document.activeElement === this.#field;
    this.clear();
    [this.#message, this.#secret] = [this.#message, this.#secret].map((field) => {
      const fresh = field.cloneNode();
      field.replaceWith(fresh);
      return fresh;
    });
    if (focused) this.#field.focus({ preventScroll: true });
  }

  mask(masked) {
    if (masked === this.#message.hidden) return;
    const focused = document.activeElement === this.#field;
    // What is half typed as the question arrives is the start of the PIN. Nothing moves the other way.
    const begun = masked ? this.#message.value : "";
    this.forget();
    this.#secret.value = begun;
    this.#message.hidden = masked;
    this.#secret.hidden = !masked;
    if (focused) this.#field.focus();
    this.#measure();
  }

  get #field() {
    return this.#message.hidden ? this.#secret : this.#message;
  }

  // Not the maxlength attribute, which cuts pasted text short without a word. The server counts code points.
  get #tooLong() {
    return [...this.#field.value.trim()].length > this.#maxLength;
  }

  #measure() {
    const limit = this.#maxLength.toLocaleString("en");
    setText(byId("length"), this.#tooLong ? `That is too long. Please shorten it to ${limit} characters.` : "");
    this.#field.setAttribute("aria-invalid", this.#tooLong);
    this.#message.style.height = "";
    if (this.#message.value) this.#message.style.height = `${this.#message.scrollHeight}px`;
  }
}

// Follow work that goes on in the server, and draw its part of the page anew when it ends.

import { setText } from "../../../static/dom.js";
import { call, localTimes } from "../frame/console.js";

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function follow(box) {
  const { follow: path, state, post } = box.dataset;
  const [words, bar] = [box.querySelector("p"), box.querySelector("progress")];
  for (let round = 0; box.isConnected; round += 1) {
    try {
      const now = await call(path, post === undefined ? undefined : {});
      if (now.state !== state) await redraw();
      setText(words, now.words ?? "");
      if (now.share == null) bar.removeAttribute("value");
      else bar.value = now.share;
    } catch (error) {
      setText(words, error.status ? error.message : "The server cannot be reached just now.");
      if (error.status < 500) return;
    }
    await pause(round < 20 ? 500 : 1500);
  }
}

/** Only the parts that can have changed, so that what is being typed or read stays. */
async function redraw() {
  // After a form that failed, the address is the form's.
  const response = await fetch(document.querySelector("meta[name=page]")?.content ?? location.href);
  if (!response.ok || response.redirected) return location.reload();
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of document.querySelectorAll("[data-part]")) {
    const fresh = page.querySelector(`[data-part="${part.dataset.part}"]`);
    part.hidden = fresh?.hidden ?? true;
    part.replaceChildren(...(fresh?.childNodes ?? []));
    localTimes(part);
  }
  start();
}

function start() {
  for (const box of document.querySelectorAll("[data-follow]")) setTimeout(follow, 200, box);
}

/** Say at once that a file is too large, not after it has been sent. */
function weigh({ target: input }) {
  const most = input.dataset.mostMb;
  input.setCustomValidity(input.files[0]?.size > most * 1e6 ? `That file is larger than ${most} MB.` : "");
  input.reportValidity();
}

document.querySelector("[data-most-mb]")?.addEventListener("change", weigh);
start();

// A duplicated tab shares its original's session, so each must hear when the other ends it.

import { KEY } from "./saved.js";

export function linkTwins(conversation) {
  let channel;
  try {
    channel = new BroadcastChannel(KEY);
  } catch {
    return; // A frame that is denied storage may be denied this too. It learns from the server when next shown.
  }
  let told = false; // so that the news is not sent back
  conversation.addEventListener("end", () => told || channel.postMessage(conversation.token));
  channel.onmessage = ({ data: token }) => {
    if (!token || token !== conversation.token || conversation.ending) return;
    told = true;
    conversation.end();
    told = false;
  };
}

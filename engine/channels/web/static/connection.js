// One websocket, as calls: the server answers each frame with one frame. News of a live chat comes unasked.

const PATIENCE_MS = 20_000;

/** The socket is of no more use. The message, if any, is the server's reason. */
export class Dropped extends Error {}

export class Connection {
  #socket;
  #waiting = null;

  static async open(onClose, onLive) {
    const connection = new Connection(onClose, onLive);
    await connection.#next();
    return connection;
  }

  constructor(onClose, onLive) {
    const address = new URL("ws", document.baseURI);
    address.protocol = address.protocol.replace("http", "ws");
    const place = new URLSearchParams(location.search).get("place");
    if (place) address.searchParams.set("place", place);
    this.#socket = new WebSocket(address);
    this.#socket.onopen = () => this.#waiting?.resolve();
    this.#socket.onmessage = (event) => {
      const frame = JSON.parse(event.data);
      if (frame.type === "live") onLive(frame);
      else this.#waiting?.resolve(frame);
    };
    this.#socket.onclose = () => {
      this.close();
      onClose();
    };
  }

  get open() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  async ask(frame) {
    if (!this.open) throw new Dropped();
    this.#socket.send(JSON.stringify(frame));
    return this.#next();
  }

  close() {
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#waiting?.reject(new Dropped());
  }

  async #next() {
    // A network that goes away closes nothing, so silence counts as a drop.
    const timer = setTimeout(() => this.close(), PATIENCE_MS);
    try {
      return await new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
    } finally {
      clearTimeout(timer);
      this.#waiting = null;
    }
  }
}

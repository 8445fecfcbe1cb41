// A socket that notices when it has died, and connects again by itself.

const HEARTBEAT = 5000;
const PATIENCE = 10000;
const FIRST_WAIT = 250;
const LONGEST_WAIT = 4000;
const GONE = 4404;

export class Link {
  /** `on` has `message(data)`, `lost(reason)` and `gone()`. A message is also the document's event `socket-TYPE`. */
  constructor(path, on) {
    this.url = `${location.origin.replace(/^http/, "ws")}${path}`;
    this.on = on;
    this.wait = FIRST_WAIT;
    this.connect();
    setInterval(() => this.check(), HEARTBEAT);
    addEventListener("online", () => this.check());
    addEventListener("offline", () => this.send("ping"));
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
  }

  connect() {
    clearTimeout(this.retry);
    this.socket = new WebSocket(this.url);
    this.silentSince = Date.now();
    this.socket.onmessage = ({ data }) => {
      this.silentSince = null;
      this.wait = FIRST_WAIT;
      const message = JSON.parse(data);
      this.on.message(message);
      document.dispatchEvent(new CustomEvent(`socket-${message.type}`, { detail: message }));
    };
    this.socket.onclose = ({ code, reason }) => this.drop(code, reason);
  }

  drop(code, reason) {
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
    this.ended = code === GONE;
    if (this.ended) return this.on.gone();
    this.on.lost(reason);
    // The spread keeps all the pages of a restarted server from coming back at once.
    this.retry = setTimeout(() => this.connect(), this.wait * (0.5 + Math.random()));
    this.wait = Math.min(this.wait * 2, LONGEST_WAIT);
  }

  check() {
    if (this.ended) return;
    if (!this.socket) this.connect();
    else if (this.silentSince && Date.now() - this.silentSince >= PATIENCE) this.drop();
    else this.send("ping");
  }

  /** Nothing is kept for later: a move made offline would answer a position that has passed. */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.silentSince ??= Date.now();
    this.socket.send(typeof message === "string" ? message : JSON.stringify(message));
    return true;
  }
}

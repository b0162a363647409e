// A connection to a server for matches. crates/app/src/web/socket.rs declares the same names.

/** A hidden tab reads nothing. When so many packets are waiting it hangs up, and it returns when it is shown again. */
const MOST_UNREAD = 16_384;

/** @typedef {"opened" | "packet" | "closed"} Kind */

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {{ kind: Kind, bytes: Uint8Array, came: number }[]} */
  #unread = [];

  /**
   * @param {string} address
   * @param {() => void} onNews
   */
  constructor(address, onNews) {
    const note = (/** @type {Kind} */ kind, data = new ArrayBuffer(0)) => {
      this.#unread.push({ kind, bytes: new Uint8Array(data), came: performance.now() });
      if (this.#unread.length > MOST_UNREAD) this.close();
      onNews();
    };
    try {
      this.#socket = new WebSocket(address);
    } catch {
      // The address is malformed, or this page may not use it.
      queueMicrotask(() => note("closed"));
      return;
    }
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => note("opened");
    this.#socket.onclose = () => note("closed");
    this.#socket.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer) note("packet", data);
    };
  }

  /** @param {Uint8Array} packet */
  send(packet) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(packet.slice());
  }

  /** The oldest news, with the milliseconds for which it has waited. */
  take() {
    const news = this.#unread.shift();
    return news && { ...news, waited: performance.now() - news.came };
  }

  close() {
    this.#socket?.close();
  }
}

export function isSecure() {
  return location.protocol === "https:";
}

/** @param {Uint8Array} bytes */
export function fillRandomly(bytes) {
  bytes.set(crypto.getRandomValues(new Uint8Array(bytes.length)));
}

// A WebSocket that the game asks for messages once a frame. `src/web/socket.rs` is the other half.

/** @param {string} address */
export function connect(address) {
  /** @type {Uint8Array[]} */
  const received = [];
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const waiting = [];
  const isBlocked = location.protocol === "https:" && address.startsWith("ws:");
  let failure = "";
  /** @type {WebSocket | undefined} */
  let socket;
  // A browser does not say why it failed.
  const fail = () => (failure = isBlocked ? "this page needs a server with HTTPS" : "no connection could be made");
  try {
    socket = Object.assign(new WebSocket(address), { binaryType: "arraybuffer" });
    socket.addEventListener("open", () => waiting.splice(0).forEach((message) => socket?.send(message)));
    socket.addEventListener("message", ({ data }) => received.push(new Uint8Array(data)));
    socket.addEventListener("close", fail);
  } catch {
    fail();
  }
  return {
    /** @param {Uint8Array<ArrayBuffer>} message */
    send(message) {
      if (socket?.readyState === WebSocket.CONNECTING) waiting.push(message);
      if (socket?.readyState === WebSocket.OPEN) socket.send(message);
    },
    receive() {
      if (failure && !received.length) throw failure;
      return received.shift();
    },
    close: () => socket?.close(),
  };
}

// Downloads and starts the game, and does for it what only a page can. `src/web` is the other half.

import { mirror } from "./mirror.js";
import { connect } from "./socket.js";

/**
 * @typedef {object} Shown
 * @property {string} title
 * @property {string} language
 * @property {string} device
 * @property {boolean} playing
 * @property {[number, string]} announcement How many there have been, and the latest.
 * @property {import("./mirror.js").Item[]} items
 */

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
const bar = /** @type {HTMLProgressElement} */ (find("progress"));
const game = document.body.dataset.game ?? "";

/** @type {Record<string, number>} */
const sizes = JSON.parse(document.body.dataset.sizes ?? "{}");
/** @type {Map<string, Uint8Array | Error | undefined>} */
const packs = new Map();
/** @type {unknown[]} */
const news = [];
let playing = false;
let touched = false;
let contextWasLost = false;
let announcements = 0;
/** @type {string | undefined} */
let server;
/** @type {Uint8Array | undefined} */
let recording;

/** @param {string} name */
async function fetchCounted(name) {
  const response = await fetch(name);
  if (!response.ok || !response.body) throw new Error(`${name} could not be downloaded (status ${response.status}).`);
  const root = response.headers.get("Firecrest-Server");
  if (root) server = new URL(root, response.url).href;
  const counter = new TransformStream({
    transform(chunk, controller) {
      bar.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  // Not every host knows the type that compiling while downloading needs.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** @param {string} name */
async function fetchPack(name) {
  packs.set(name, undefined);
  packs.set(name, new Uint8Array(await (await fetchCounted(name)).arrayBuffer()));
}

/**
 * Only from the server that the page came from.
 * @param {string} entry
 */
async function fetchRecording(entry) {
  if (!server) throw new Error("A run can be watched only on its server.");
  const response = await fetch(`${server}api/entries/${Number(entry)}/recording`);
  if (response.status === 404) throw new Error("This run is no longer on the server.");
  if (!response.ok) throw new Error(`The run could not be downloaded (status ${response.status}).`);
  recording = new Uint8Array(await response.arrayBuffer());
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function link(name, bytes) {
  return Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([bytes])), download: name, textContent: name });
}

/** @param {boolean} forTab */
const storage = (forTab) => (forTab ? sessionStorage : localStorage);

const page = {
  canvas: () => canvas,
  game: () => game,
  language: () => navigator.language,
  server: () => server,
  recording: () => recording,
  room: () => new URLSearchParams(location.search).get("room"),
  connect,
  mayPlaySound: () => navigator.userActivation?.hasBeenActive ?? touched,
  // Where a browser only imitates a phone, the canvas has fewer pixels than pointer positions count.
  pointerScale: () => canvas.width / (canvas.clientWidth * devicePixelRatio) || 1,
  // wgpu does not notice the loss of a WebGL context. It is told once, and for as long as it lasts.
  hasLostGraphics() {
    const wasLost = contextWasLost;
    contextWasLost = false;
    return wasLost || Boolean(canvas.dataset.device && canvas.getContext("webgl2")?.isContextLost());
  },
  takeNews: () => (news.length ? JSON.stringify(news.shift()) : undefined),

  /**
   * A game's files: nothing while they are on their way, and no bytes if they are in the program.
   * @param {string} id
   */
  pack(id) {
    const name = `${id}.pack`;
    if (!(name in sizes)) return new Uint8Array();
    if (!packs.has(name)) fetchPack(name).catch((error) => packs.set(name, new Error(error)));
    const pack = packs.get(name);
    if (!(pack instanceof Error)) return pack;
    packs.delete(name);
    throw pack;
  },

  /**
   * Where a browser blocks storage nothing has been stored, and the first write says why.
   * @param {string} key
   * @param {boolean} forTab
   */
  read(key, forTab) {
    try {
      return storage(forTab).getItem(key);
    } catch {
      return null;
    }
  },

  /**
   * @param {string} key
   * @param {boolean} forTab
   * @param {string} text
   */
  write(key, forTab, text) {
    try {
      return storage(forTab).setItem(key, text);
    } catch (error) {
      return String(error);
    }
  },

  /**
   * @param {string} key
   * @param {boolean} forTab
   */
  remove(key, forTab) {
    if (page.read(key, forTab) !== null) storage(forTab).removeItem(key);
  },

  /**
   * @param {string} options
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  async send(options, bytes) {
    /** @type {{ method: string, url: string, headers: [string, string][], seconds: number }} */
    const { method, url, headers, seconds } = JSON.parse(options);
    try {
      const [body, signal] = [bytes.length ? bytes : null, AbortSignal.timeout(seconds * 1000)];
      const response = await fetch(url, { method, headers, body, signal, credentials: "omit", redirect: "error" });
      return await new Blob([Uint16Array.of(response.status), await response.blob()]).arrayBuffer();
    } catch (error) {
      if (location.protocol === "https:" && url.startsWith("http:")) throw "this page needs a server with HTTPS";
      throw /** @type {Error} */ (error).message.replace(/\.$/, "");
    }
  },

  /** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
  download: (name, bytes) => link(name, bytes).click(),

  /** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
  offer: (name, bytes) => find("#cover").append(link(name, bytes)),

  /** @type {(text: string, lang: string, interrupt: boolean) => void} */
  speak(text, lang, interrupt) {
    if (!("speechSynthesis" in globalThis)) return;
    if (interrupt) speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang }));
  },

  /** @param {string} json */
  show(json) {
    /** @type {Shown} */
    const shown = JSON.parse(json);
    document.title = canvas.ariaLabel = shown.title;
    document.documentElement.lang = shown.language;
    canvas.dataset.device = shown.device;
    find("#cover").hidden = true;
    playing = shown.playing;
    canvas.toggleAttribute("data-playing", playing);
    mirror(shown.items, find("#widgets"), canvas);
    const [count, text] = shown.announcement;
    if (count !== announcements) find("#announcements").replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
    announcements = count;
  },

  /** @param {string} message */
  fail(message) {
    console.error(message);
    find("#cover").hidden = false;
    bar.hidden = true;
    find("pre").textContent ||= message;
  },
};

function listen() {
  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this the browser never gives it back.
    event.preventDefault();
    contextWasLost = true;
  });
  canvas.addEventListener("keydown", (event) => {
    touched = true;
    // The browser keeps its shortcuts, and in menus Tab, so that the keyboard is never trapped.
    const browsers = event.ctrlKey || event.metaKey || ["F5", "F12"].includes(event.code) || (event.code === "Tab" && !playing);
    if (!browsers) event.preventDefault();
  });
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  canvas.addEventListener("pointerup", () => (touched = true));
  for (const kind of ["wheel", "contextmenu"]) canvas.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
  find("#widgets").addEventListener("click", ({ target }) => {
    canvas.focus({ preventScroll: true });
    news.push({ click: Number(/** @type {HTMLElement} */ (target).id.slice(1)) });
  });
  find("#widgets").addEventListener("input", ({ target }) => {
    const slider = /** @type {HTMLInputElement} */ (target);
    news.push({ set: [Number(slider.id.slice(1)), Math.round(slider.valueAsNumber)] });
  });
  // Only some browsers tell, and not in another site's frame. There, keys are learned as they are pressed.
  /** @type {{ getLayoutMap(): Promise<Map<string, string>> } | undefined} */
  const keyboard = Reflect.get(navigator, "keyboard");
  keyboard?.getLayoutMap().then((layout) => layout.forEach((letter, code) => news.push({ key: [code, letter] })), () => {});
}

try {
  Object.assign(globalThis, { firecrestPage: page });
  listen();
  const own = [`${game}.pack`].filter((name) => name in sizes);
  bar.max = ["game_bg.wasm", ...own].reduce((sum, name) => sum + sizes[name], 0);
  /** @type {[{ default(options: object): Promise<unknown> }, WebAssembly.Module, ...unknown[]]} */
  const [bindings, module] = await Promise.all([
    import(new URL("game.js", import.meta.url).href),
    WebAssembly.compileStreaming(fetchCounted("game_bg.wasm")),
    ...own.map(fetchPack),
  ]);
  const watched = new URLSearchParams(location.search).get("watch");
  if (watched !== null) await fetchRecording(watched);
  await bindings.default({ module_or_path: module });
} catch (error) {
  page.fail(error instanceof Error ? error.message : String(error));
}

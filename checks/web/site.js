// Serves a built site as a jam host would, and opens it in Chromium.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

export const SITE = process.env.SITE ?? "target/site";
export const PROGRAM = process.env.FIRECREST ?? "target/debug/firecrest";

const PATH = "/games/12345/build/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const WEBGPU = ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-vulkan=swiftshader", "--use-webgpu-adapter=swiftshader"];

/**
 * The game is in a frame on a long page, under a sub-path. Any other path is refused with 403.
 * @param {string} folder
 * @param {string[]} asked Gets the name of each file that is asked for.
 */
async function serve(folder, asked) {
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.replace(PATH, "");
    if (pathname === "/") {
      const size = searchParams.has("whole") ? "width: 100vw; height: 100vh" : "width: 640px; height: 360px";
      const frame = `<iframe src="${PATH}${searchParams.get("page")}" style="border: 0; ${size}"></iframe>`;
      response.setHeader("Content-Type", "text/html");
      return response.end(`<link rel="icon" href="data:,"><body style="height: 3000px; ${searchParams.has("whole") ? "" : "width: 3000px;"} margin: 0">${frame}<p><input aria-label="Comment">`);
    }
    asked.push(name);
    if (!readdirSync(folder).includes(name)) return response.writeHead(403).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(readFileSync(join(folder, name)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** Runs in each page: notes what is played and spoken, and lets both go on. */
function listenIn() {
  // The game takes its seeds from the date.
  Date.now = () => 1e12;
  Object.assign(globalThis, { peaks: [], spoken: [] });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.context.state === "running") globalThis.peaks.push(Math.max(...this.buffer.getChannelData(0)));
    return start.apply(this, times);
  };
  const speak = speechSynthesis.speak.bind(speechSynthesis);
  speechSynthesis.speak = (words) => {
    globalThis.spoken.push(words.text);
    speak(words);
  };
}

/**
 * Without WebGPU, the site is reached by a name, as from a phone: plain HTTP is then no secure context.
 * @param {import("node:test").TestContext} test
 * @param {{ page: string, webgpu?: boolean, context?: import("playwright-core").BrowserContextOptions }} options
 */
export async function open(test, { page: name, webgpu = false, context = {} }) {
  /** @type {string[][]} */
  const [asked, errors] = [[], []];
  const server = await serve(SITE, asked);
  test.after(() => server.close());
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--autoplay-policy=document-user-activation-required",
      `--host-resolver-rules=MAP jam.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE ${process.env.FAR_ADDRESS}`,
      ...(webgpu ? WEBGPU : []),
    ],
  });
  test.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 660, height: 420 }, locale: "en-GB", ...context });
  page.setDefaultTimeout(150_000);
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => (message.type() === "error" || message.text().includes(".wgsl")) && errors.push(message.text()));
  await page.addInitScript(listenIn);
  const address = `http://${webgpu ? "127.0.0.1" : "jam.test"}:${server.address().port}/?page=${name}`;
  return { page, asked, errors, address, game: page.frameLocator("iframe"), frame: () => page.frames()[1] };
}

/** @param {string[]} words */
export const firecrest = (...words) => execFileSync(PROGRAM, words, { encoding: "utf8" });

/**
 * Keeps a screenshot beside the site, and gives the share of it that has a colour.
 * @param {import("playwright-core").Page} page
 * @param {string} name
 * @param {number[]} color
 */
export async function shareOf(page, name, color) {
  const png = await page.screenshot({ path: join(SITE, "..", `web-${name}.png`) });
  const count = async ([bytes, color]) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
    return data.filter((_, at) => at % 4 === 0 && color.every((value, channel) => Math.abs(data[at + channel] - value) < 7)).length / (data.length / 4);
  };
  return page.evaluate(count, [png.toString("base64"), color]);
}

/**
 * Presses the mouse or a finger on the canvas, where the mirror says that a widget is.
 * @param {Awaited<ReturnType<typeof open>>} site
 * @param {string} name
 * @param {"click" | "tap"} how
 * @param {"button" | "switch"} role
 */
export async function press({ page, game }, name, how = "click", role = "button") {
  const { x, y, width, height } = await game.getByRole(role, { name, exact: true }).boundingBox();
  await (how === "tap" ? page.touchscreen.tap(x + width / 2, y + height / 2) : page.mouse.click(x + width / 2, y + height / 2));
}

// Plays the built site in Chromium. SITE names its folder, and FIRECREST the native program.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { firecrest, open, press, shareOf } from "./site.js";

for (const webgpu of [true, false]) {
  const api = webgpu ? "webgpu" : "gl";
  test(`hunger is played to its end on ${api}, and its recording replays natively`, async (test) => {
    const site = await open(test, { page: "hunger.html", webgpu });
    const { page, game, frame } = site;
    await page.addInitScript(() => {
      const lost = { get: () => new Promise((tell) => (globalThis.loseDevice = tell)) };
      if (globalThis.GPUDevice) Object.defineProperty(globalThis.GPUDevice.prototype, "lost", lost);
    });
    await page.goto(site.address);
    await game.getByRole("button", { name: "How to play" }).waitFor();
    assert.match(await game.locator("canvas").getAttribute("data-device"), new RegExp(`\\(${api}\\)$`));
    assert.deepEqual(site.asked.toSorted(), ["game.js", "game_bg.wasm", "hunger.html", "hunger.pack", "mirror.js", "page.css", "page.js", "socket.js"]);
    assert.ok((await shareOf(page, `title-${api}`, [0xff, 0xc8, 0x45])) > 0.01);

    await press(site, "Play");
    await frame().waitForFunction(() => globalThis.peaks.some((peak) => peak > 0.02));
    for (const key of ["ArrowUp", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await game.getByRole("application", { name: "Hunger - playing" }).waitFor();
    await page.evaluate(() => scrollTo(5, 5));
    for (const key of ["ArrowRight", "Space", "ArrowDown", "ArrowUp", "ArrowLeft"]) {
      await page.keyboard.press(key, { delay: 500 });
      assert.deepEqual(await page.evaluate(() => [scrollX, scrollY]), [5, 5], `${key} must not scroll the page around the game`);
    }
    await page.evaluate(() => scrollTo(0, 0));
    // Dust hides the hero for a moment as it lands.
    for (let tries = 0; (await shareOf(page, `playing-${api}`, [0x45, 0xcd, 0xb9])) <= 0.0004; tries++) {
      assert.ok(tries < 10, "the hero is not drawn");
      await sleep(200);
    }

    await page.getByLabel("Comment").click();
    await game.getByRole("heading", { name: "Paused" }).waitFor();
    await page.mouse.click(20, 200);
    await page.keyboard.press("Enter");

    // As when the graphics driver is reset.
    await game.getByRole("application", { name: "Hunger - playing" }).waitFor();
    await frame().evaluate(async (webgpu) => {
      if (webgpu) return globalThis.loseDevice({ reason: "unknown", message: "reset" });
      const control = globalThis.document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
      control.loseContext();
      setTimeout(() => control.restoreContext(), 1500);
    }, webgpu);
    await game.getByRole("heading", { name: "Paused" }).waitFor();
    await sleep(500);
    assert.ok((await shareOf(page, `restored-${api}`, [0xff, 0xc8, 0x45])) > 0.005);
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowLeft", { delay: 500 });
    await game.locator("[aria-live]").getByText("Starving! Eat something!").waitFor();
    assert.ok((await frame().evaluate(() => globalThis.spoken)).includes("Starving! Eat something!"));

    await game.getByRole("heading", { name: "You fainted!" }).waitFor();
    const [download] = await Promise.all([page.waitForEvent("download"), press(site, "Save recording")]);
    // Replaying checks the hash that the browser recorded for each second, and the last one.
    const file = await download.path();
    assert.equal(JSON.parse(firecrest("replay", file)).outcome, "lost");
    const events = firecrest("events", file);
    assert.ok(["Right", "Jump", "Down", "Left"].every((action) => events.includes(`,press,${action},`)), events);
    assert.deepEqual(site.errors, []);
  });
}

test("a finger plays from the arcade, and the run and options outlast the page", async (test) => {
  const site = await open(test, { page: "index.html", context: { hasTouch: true, deviceScaleFactor: 1.5 } });
  const { page, game } = site;
  await page.goto(site.address);
  const card = "Hunger, A platformer about a hero who can never eat enough";
  await game.getByRole("button", { name: card }).waitFor();
  await sleep(3000);
  assert.ok((await shareOf(page, "arcade", [0xff, 0xc2, 0x47])) > 0.01);
  for (const name of [card, "Play", "Start"]) await press(site, name, "tap");
  await game.getByRole("button", { name: "Rewind" }).waitFor();
  await page.touchscreen.tap(600, 300);
  await sleep(1000);
  await shareOf(page, "touch", [0, 0, 0]);
  for (const name of ["Pause", "Options"]) await press(site, name, "tap");
  // A screen reader clicks the elements themselves.
  await game.getByRole("tab", { name: "Access" }).dispatchEvent("click");
  await game.getByRole("switch", { name: "Captions", checked: false }).dispatchEvent("click");
  const captions = await game.getByRole("switch", { name: "Captions", checked: true }).getAttribute("id");
  assert.equal(await game.getByRole("application").getAttribute("aria-activedescendant"), captions);
  await press(site, "Back", "tap");
  await game.getByRole("heading", { name: "Paused" }).waitFor();

  await page.goto(site.address.replace("index", "hunger"));
  await press(site, "Continue", "tap");
  const [download] = await Promise.all([page.waitForEvent("download"), press(site, "Save recording", "tap")]);
  assert.match(firecrest("events", await download.path()), /,press,Jump,[^]*,resumed,/);
  for (const name of ["OK", "Options"]) await press(site, name, "tap");
  await game.getByRole("tab", { name: "Access" }).dispatchEvent("click");
  await game.getByRole("switch", { name: "Captions", checked: true }).waitFor();
  await game.getByRole("tab", { name: "Sound" }).dispatchEvent("click");
  await game.getByRole("slider", { name: "Music" }).fill("25");
  await game.locator('[aria-valuetext="25%"]').waitFor();
  assert.deepEqual(site.errors, []);
});

/** @type {Record<string, (page: import("playwright-core").Page) => Promise<void>>} */
const GESTURES = {
  key: (page) => page.keyboard.press("x"),
  click: (page) => page.mouse.click(20, 200),
  touch: (page) => page.touchscreen.tap(20, 200),
};

for (const [name, gesture] of Object.entries(GESTURES)) {
  test(`no sound is made before a gesture, and the first ${name} starts the music`, async (test) => {
    const { page, address } = await open(test, { page: "hunger.html", context: { hasTouch: name === "touch" } });
    // Playwright's own scripts count as gestures, so the page has to report by itself.
    await page.addInitScript(() => {
      if (parent === window) return;
      const timer = setInterval(() => {
        if (!document.querySelector("#widgets > *")) return;
        clearInterval(timer);
        setTimeout(() => {
          document.querySelector("canvas").focus();
          console.log(`buffers ${globalThis.buffers ?? 0}`);
          setInterval(() => globalThis.peaks.some((peak) => peak > 0.02) && console.log("heard"), 100);
        }, 2000);
      }, 100);
      const { createBuffer } = BaseAudioContext.prototype;
      BaseAudioContext.prototype.createBuffer = function (...sizes) {
        globalThis.buffers = (globalThis.buffers ?? 0) + 1;
        return createBuffer.apply(this, sizes);
      };
    });
    const logged = (/** @type {string} */ start) => page.waitForEvent("console", (message) => message.text().startsWith(start));
    const [report] = await Promise.all([logged("buffers"), page.goto(address)]);
    assert.equal(report.text(), "buffers 0");
    await Promise.all([logged("heard"), gesture(page)]);
  });
}

test("the loading bar fills, and a file that is refused is named", async (test) => {
  const { page, game, frame, address } = await open(test, { page: "hunger.html" });
  let release = () => {};
  const held = new Promise((done) => (release = done));
  await page.route("**/hunger.pack", (route) => held.then(() => route.fulfill({ status: 403 })));
  await page.goto(address, { waitUntil: "commit" });
  await game.getByRole("progressbar", { name: "Loading" }).waitFor();
  await frame().waitForFunction(() => document.querySelector("progress").position > 0.5 && document.querySelector("progress").position < 1);
  await shareOf(page, "loading", [0, 0, 0]);
  release();
  await game.getByRole("alert").getByText("hunger.pack could not be downloaded (status 403)").waitFor();
});

test("full storage is reported", async (test) => {
  const site = await open(test, { page: "hunger.html" });
  await site.page.goto(site.address);
  await press(site, "Play");
  await site.frame().evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await press(site, "Start");
  await sleep(1000);
  await press(site, "Pause");
  await site.game.getByText(/Saving to firecrest\/hunger\/suspended.json failed: QuotaExceededError/).waitFor();
});

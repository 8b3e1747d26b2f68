// Plays in rooms of a real server. It needs the bad line of `checks/far.py`.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "./server.js";
import { PROGRAM, SITE, firecrest, open, press } from "./site.js";

const { NEAR_ADDRESS, FAR_ADDRESS } = process.env;
const PHONE = { width: 390, height: 844 };
const SHIFT_SECONDS = 150;

/** Gives what it prints at its end, and the link of the room that it comes into. */
async function sim(test, ...words) {
  const child = spawn(PROGRAM, ["sim", ...words], { stdio: ["ignore", "pipe", "pipe"] });
  test.after(() => child.kill());
  const [printed, lines] = [text(child.stdout), []];
  const [line] = await once(createInterface(child.stderr).on("line", (line) => lines.push(line)), "line");
  const result = printed.then((json) => (json ? JSON.parse(json) : assert.fail(lines.join("\n"))));
  return { link: line.match(/http\S+/)[0], result };
}

/** What the recording on a page's end screen replays to. */
async function resultOf(site, how) {
  const [download] = await Promise.all([site.page.waitForEvent("download"), press(site, "Save recording", how)]);
  return JSON.parse(firecrest("replay", await download.path()));
}

const picture = (page, name) => page.screenshot({ path: join(SITE, "..", `web-${name}.png`) });

/** Starts a server, and gives its address over the bad line. */
async function farServer(test) {
  const server = await startServer(test, ["--listen", `${NEAR_ADDRESS}:0`]);
  return server.address.replace(NEAR_ADDRESS, FAR_ADDRESS);
}

async function crawl(test) {
  const [limit, recording] = [["--ticks", `${150 * 60}`], join(SITE, "..", "shrine-together.rec")];
  const first = await sim(test, "shrine", ...limit, "--players", "2", "--difficulty", "easy", "--open", await farServer(test));
  const second = await sim(test, "shrine", ...limit, "--join", first.link, "--record", recording);
  assert.deepEqual(await second.result, await first.result);
  const level = firecrest("events", recording).match(/.*You have found the way on/s)?.[0] ?? assert.fail("the level was not finished");
  assert.ok(level.includes(",1,press,") && level.includes(",2,press,"));
}

async function fight(test) {
  const far = await farServer(test);
  const openRoom = () => sim(test, "duel", "--open", far);

  const site = await open(test, { page: "duel.html", context: { viewport: { width: 480, height: 270 } } });
  const { page, game } = site;
  await page.goto(`${site.address}${encodeURIComponent(`?room=${far}`)}&whole`);
  await game.getByRole("button", { name: /^Code of the room/ }).waitFor();
  const pairs = ["bot", "random"].map(async (input) => {
    const first = await openRoom();
    const second = await sim(test, "duel", "--join", first.link, "--input", input);
    assert.notEqual((await first.result).outcome, "playing");
    assert.deepEqual(await second.result, await first.result);
  });
  const native = await openRoom();
  await press(site, /^Code of the room/);
  await game.getByRole("button", { name: "Done" }).waitFor();
  await page.keyboard.type(native.link.split("/r/")[1]);
  await page.keyboard.press("Enter");
  await game.getByRole("button", { name: "Done" }).waitFor({ state: "detached" });
  await press(site, "Join");
  await game.getByRole("application", { name: /playing/ }).waitFor();

  await page.keyboard.press("Escape");
  await press(site, "Show the connection", "click", "switch");
  await press(site, "Resume");
  const end = game.getByRole("button", { name: "Back to the room" });
  for (let round = 0; !(await end.isVisible()); round++) {
    await page.keyboard.press("a", { delay: 300 });
    await page.keyboard.press("f", { delay: 100 });
    if (round === 15) await picture(page, "duel-online");
  }
  const [download] = await Promise.all([page.waitForEvent("download"), press(site, "Save recording")]);
  assert.deepEqual(JSON.parse(firecrest("replay", await download.path())), await native.result);
  assert.ok(firecrest("events", await download.path()).match(/,2,press,Attack,/g).length > 10);
  await Promise.all(pairs);
  assert.deepEqual(site.errors, []);
}

/** Where things are on the screens of `pizzas`, which are 540 by 960. */
const PAD = {
  ...Object.fromEntries(["Small", "Big", "Tomato", "Cheese", "Pesto"].map((name, at) => [name, [54 + 108 * at, 630]])),
  ...Object.fromEntries(["Fish", "Egg", "Chilli", "Olive", "Banana", "Sock"].map((name, at) => [name, [45 + 90 * at, 740]])),
  Bin: [67, 846],
  Send: [337, 846],
  Oven: [370, 305],
};
const CELLAR = {
  ...Object.fromEntries(["Fish", "Egg", "Chilli", "Olive", "Banana", "Sock"].map((name, at) => [name, [65 + 130 * (at % 3), at < 3 ? 314 : 454]])),
  Wheel: [190, 736],
  Lift: [465, 384],
};

/** A phone whose player notes what it announces, and keeps a list of taps to make. */
async function phone(test, places, react) {
  const { page, errors } = await open(test, { page: "", context: { hasTouch: true, viewport: PHONE } });
  const own = { page, game: page, errors, heard: [], taps: [], empty: new Set() };
  await page.exposeFunction("hear", (lines) => {
    for (const line of lines.split("\n")) {
      const [news, parts = ""] = line.split(": ");
      own.heard.push(line);
      if (news === "Empty tub") own.empty.add(parts);
      if (news === "Refilled") parts.split(" ").forEach((part) => own.empty.delete(part));
      own.taps.push(...(react[news]?.(parts.split(" ")) ?? []));
    }
  });
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      const hear = (changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach((node) => globalThis.hear(node.textContent)));
      const region = document.getElementById("announcements");
      if (region) new MutationObserver(hear).observe(region, { childList: true });
    }),
  );
  const scale = PHONE.width / 540;
  own.tap = (name) => page.touchscreen.tap(places[name][0] * scale, PHONE.height / 2 + (places[name][1] - 480) * scale);
  return own;
}

async function bake(test) {
  const server = await startServer(test);
  const phones = await Promise.all([
    phone(test, PAD, { "New order": (parts) => [...parts, "Send"] }),
    phone(test, PAD, { "Call-out": (parts) => [...parts, "Send", "Oven"] }),
    phone(test, CELLAR, { "Empty tub": (parts) => [...parts, "Lift"] }),
  ]);
  const [manager, chef, trainee] = phones;
  await manager.page.goto(`${server.address.replace("127.0.0.1", "jam.test")}play/pizzas.html`);
  await press(manager, "Play online", "tap");
  await press(manager, "Open a room at the address", "tap");
  await manager.page.getByRole("button", { name: "Start" }).waitFor();
  await sleep(1000);
  const link = execFileSync("zbarimg", ["--raw", "--quiet", "--nodbus", "-"], { input: await picture(manager.page, "room-lobby"), encoding: "utf8" }).trim();
  assert.match(link, /^http:\/\/jam\.test:\d+\/r\/\w{7}$/);
  for (const { page } of [chef, trainee]) {
    await page.goto(link);
    await page.getByText("Waiting for Guest 1 to start").waitFor();
  }
  const difficulty = await manager.page.getByLabel("Difficulty").boundingBox();
  while (!(await chef.page.locator("#widgets").innerHTML()).includes("Easy")) {
    await manager.page.touchscreen.tap(difficulty.x + difficulty.width - 12, difficulty.y + difficulty.height / 2);
    await sleep(2000);
  }
  await press(manager, "Start", "tap");

  const served = () => chef.heard.filter((line) => line.startsWith("Served")).length;
  // A later tap could land on the end screen.
  const closing = performance.now() + SHIFT_SECONDS * 1000;
  let heardBeforeReload;
  const playing = phones.map(async (own, seat) => {
    const { page, taps } = own;
    await page.getByRole("application", { name: /playing/ }).waitFor();
    for (let turn = 0; performance.now() < closing; turn++) {
      if (own === manager && !heardBeforeReload && served() >= 2 && !taps.length) {
        heardBeforeReload = own.heard.length;
        await page.reload();
        await page.getByRole("application", { name: /playing/ }).waitFor();
        taps.unshift("Bin");
      }
      const next = own === chef && own.empty.has(taps[0]) ? undefined : taps.shift();
      if (next || own === trainee) await own.tap(next ?? "Wheel");
      if (turn === 80) await picture(page, `pizzas-seat-${seat + 1}`);
      await sleep(350);
    }
    await page.getByRole("button", { name: "Back to the room" }).waitFor();
  });
  await Promise.all(playing);

  const afterReload = manager.heard.slice(heardBeforeReload).join("\n");
  assert.match(afterReload, /You are: Manager.*New order: ([\w ]+)\n.*Served: \1/s);
  assert.deepEqual(phones.map(({ heard }) => heard.some((line) => line.startsWith("New order"))), [true, false, false]);
  await picture(chef.page, "pizzas-end");
  const results = await Promise.all(phones.map((own) => resultOf(own, "tap")));
  test.diagnostic(`${served()} pizzas: ${JSON.stringify(results[0])}`);
  assert.deepEqual(results, [results[0], results[0], results[0]]);
  assert.ok(served() >= 4 && results[0].outcome !== "playing");
  assert.deepEqual(phones.flatMap((own) => own.errors), []);
}

// Rooms play in real time, and the first needs next to no CPU.
describe("rooms", { concurrency: 2, timeout: 900_000 }, () => {
  test("over a bad line, two programs finish a level of shrine together", crawl);
  describe("with pages", { concurrency: 1 }, () => {
    test("over a bad line, duels end alike in two programs, and in a program and a page", fight);
    test("three phones play a shift of pizzas by touch, and one that reloads gets its seat back", bake);
  });
});

// Plays ranked runs in the web build, against a real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startServer } from "./server.js";
import { firecrest, open, press, shareOf } from "./site.js";

const GOLD = [0xff, 0xc8, 0x45];

/** Gives the list that gets the address of each request to an API. */
function callsOf(page) {
  const calls = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  return calls;
}

async function type(site, name, text) {
  await press(site, new RegExp(`^${name}`));
  await site.game.getByRole("button", { name: "Done" }).waitFor();
  await site.page.keyboard.type(text);
  await site.game.getByRole("heading", { name: text }).waitFor();
  await site.page.keyboard.press("Enter");
  await site.game.getByRole("button", { name: "Done" }).waitFor({ state: "detached" });
}

/** Runs and jumps about until the hero faints, and gives the server's one line for that. */
async function playRanked(site, server, name) {
  const { page, game } = site;
  await press(site, "Play");
  for (const key of ["ArrowUp", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await game.getByRole("application", { name: "Hunger - playing" }).waitFor();
  for (const key of ["ArrowRight", "Space", "ArrowLeft"]) await page.keyboard.press(key, { delay: 700 });
  await game.getByText("This run is verified.").waitFor();
  const { top } = await server.call(server.token, "GET", "games/hunger/board?difficulty=Hard");
  assert.deepEqual(top.map((line) => line.name), [name]);
  await game.getByText("» 1").waitFor();
  assert.match(await game.locator("#widgets").textContent(), new RegExp(`You fainted!.*Top ten» 1${name}${top[0].score}This`));
  return top[0];
}

test("a run in the server's own web build is verified, listed and watched", async (test) => {
  const server = await startServer(test);
  const { page, errors } = await open(test, { page: "" });
  const [site, calls] = [{ page, game: page }, callsOf(page)];
  // By a name, plain HTTP is no secure context.
  const address = server.address.replace("127.0.0.1", "jam.test");
  await page.goto(`${address}play/hunger.html`);
  await press(site, "Join the online scores");
  await type(site, "Your name", "Wren");
  await shareOf(page, "joining", GOLD);
  assert.deepEqual(calls, []);
  await Promise.all([page.waitForResponse(`${address}api/me/seeds`), press(site, /^Use this game's server/)]);
  await page.getByText("Connected.").waitFor();
  await press(site, "Back");
  const line = await playRanked(site, server, "Wren");
  await shareOf(page, "ranked", GOLD);

  await page.goto(`${address}?game=hunger&difficulty=Hard`);
  const row = page.getByRole("row", { name: "Wren" });
  assert.equal(await row.locator(".result").textContent(), line.score.toLocaleString("en-GB"));
  const [download] = await Promise.all([page.waitForEvent("download"), row.getByRole("link", { name: "Download" }).click()]);
  const events = firecrest("events", await download.path());
  assert.ok(["Right", "Jump", "Left"].every((action) => events.includes(`,press,${action},`)), events);
  await row.getByRole("link", { name: "Watch" }).click();
  await page.waitForFunction(() => document.querySelector("[role=slider]")?.value > 0);
  await shareOf(page, "watching", GOLD);
  await page.waitForFunction(() => document.querySelector("[role=slider]").value === document.querySelector("[role=slider]").max);
  await shareOf(page, "watched", GOLD);
  assert.deepEqual(errors, []);

  await server.call(server.token, "DELETE", `entries/${line.entry}`);
  await page.reload();
  await page.getByRole("alert").getByText("This run is no longer on the server.").waitFor();
});

test("a game on another host posts to the server whose address is typed", async (test) => {
  const server = await startServer(test);
  const site = await open(test, { page: "hunger.html" });
  const { page, game } = site;
  const calls = callsOf(page);
  await page.goto(site.address);
  await game.getByRole("button", { name: "How to play" }).waitFor();
  assert.equal(await game.getByRole("button", { name: "Join the online scores" }).count(), 0);
  await press(site, "Options");
  await game.getByRole("tab", { name: "Online" }).dispatchEvent("click");
  await game.getByText("Nothing leaves this device").waitFor();
  await type(site, "Your name", "Finch");
  assert.deepEqual(calls, []);
  await Promise.all([page.waitForResponse(`${server.address}api/me/seeds`), type(site, "Server", server.address)]);
  await game.getByText("Connected.").waitFor();
  await shareOf(page, "connected", GOLD);
  await press(site, "Back");
  await playRanked(site, server, "Finch");
  assert.deepEqual(site.errors, []);
});

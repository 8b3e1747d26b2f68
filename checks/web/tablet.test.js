// A teacher's tablet runs `birds` in a real window. Its ports are free in the network of `checks/far.py`.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PROGRAM, SITE, firecrest, open } from "./site.js";

/** Opens the game on a display of its own, and asks it for a second screen. Gives the link in its QR code. */
async function project(test, home) {
  const start = (program, words, options) => {
    const child = spawn(program, words, { stdio: ["ignore", "pipe", "ignore"], ...options });
    test.after(() => child.kill());
    return child;
  };
  const display = start("Xvfb", ["-displayfd", "1", "-screen", "0", "640x360x24", "-fbdir", home]);
  const number = `${await once(display.stdout, "data")}`.trim();
  const env = { ...process.env, DISPLAY: `:${number}`, FIRECREST_HOME: home, LANGUAGE: "en", SPEECHD_ADDRESS: "unix_socket:none", SPEECHD_CMD: "/bin/false" };
  const game = start(PROGRAM, ["play", "birds", "--record", join(home, "run.rec")], { env });
  start(process.env.PYTHON ?? "python3", [join(import.meta.dirname, "class.py"), "3333"]);
  const act = (steps) => spawnSync("xdotool", steps.split(" "), { env });
  const id = `${act(`search --sync --onlyvisible --pid ${game.pid}`).stdout}`.trim();
  act(`windowmove ${id} 0 0 windowsize ${id} 640 360 windowfocus --sync ${id} sleep 2`);
  for (const key of ["Down", "Right", "Return", "Return"]) act(`key ${key} sleep 0.5`);
  for (let tries = 0; tries < 60; tries++, await sleep(1000)) {
    const link = spawnSync("zbarimg", ["--raw", "--quiet", "--nodbus", `xwd:${home}/Xvfb_screen0`], { encoding: "utf8" }).stdout.trim();
    if (link) return { game, link: link.replace(/\/\/[\d.]+/, "//jam.test") };
  }
  return assert.fail("no QR code is shown");
}

test("a paired tablet runs the story to its end, and an unpaired page can do nothing", { timeout: 600_000 }, async (test) => {
  const home = mkdtempSync(join(tmpdir(), "firecrest-"));
  const { game, link } = await project(test, home);
  test.after(() => rmSync(home, { recursive: true }));
  const { page } = await open(test, { page: "", context: { hasTouch: true, viewport: { width: 600, height: 900 } } });
  const button = (name) => page.getByRole("button", { name, exact: true });
  await page.goto(link);
  await button("Play").tap();
  await page.getByRole("heading", { name: "The garden" }).waitFor();

  const stranger = await page.context().browser().newPage();
  await stranger.goto(link);
  await stranger.getByText("That is not the code").waitFor();
  await stranger.getByRole("heading", { name: "Pair with the game" }).waitFor();
  assert.deepEqual(await stranger.getByRole("button").allTextContents(), ["Pair"]);
  const skip = { game: true, widget: Number((await button("Skip the chapter").getAttribute("id")).split("-")[1]) };
  const post = (body) => fetch("widgets", { method: "POST", headers: { "Content-Type": "application/json" }, body }).then(({ status }) => status);
  assert.equal(await stranger.evaluate(post, JSON.stringify(skip)), 401);

  await page.context().setOffline(true);
  await page.getByText("The game is out of reach").waitFor();
  await page.context().setOffline(false);
  await page.reload();
  await page.getByRole("heading", { name: "The garden" }).waitFor();
  await button("Pause").tap();
  await button("Resume").tap();
  await page.getByLabel("Volume").fill("40");

  await button("The ducks").tap();
  await button("Wrong answer").tap();
  await page.screenshot({ path: join(SITE, "..", "web-tablet.png") });
  await page.getByRole("button", { name: "Right answer", disabled: true }).waitFor();
  await button("Right answer").tap();
  await page.getByText("Look at their feet").waitFor();
  for (const next of ["Her own family", "Home again"]) {
    await button("Skip the chapter").tap();
    await page.getByRole("heading", { name: next }).waitFor();
  }
  await button("Play again").waitFor();

  game.kill();
  await once(game, "close");
  const events = firecrest("events", join(home, "run.rec"));
  assert.match(events, /feathers and a beak\?.*,widget,Wrong answer.*feathers and a beak\?.*,widget,Right answer.*,end,won,/s);
  assert.equal(events.match(/,widget,Skip the chapter/g).length, 2);
  assert.ok(events.includes(",bodies,,30.0,") && events.includes(",sounds/spotted,"), "the tracked class moves the glass");
});

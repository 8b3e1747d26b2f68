// Plays each game by touch on a phone's screen, and replays what was played natively.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { firecrest, open, press, shareOf } from "./site.js";

/**
 * For each game: where a finger lands, as shares of the screen, and an event that this must cause.
 * @type {Record<string, [number, number, RegExp]>}
 */
const MOVES = {
  hunger: [0.9, 0.8, /,sound,sounds\/jump,/],
  ocean: [0.9, 0.5, /,sound,sounds\/horn,/],
  romeo: [0.5, 0.5, /,sound,sounds\/jump,/],
  pairs: [0.41, 0.3, /,sound,sounds\/flip,/],
  beavers: [0.5, 0.65, /,sound,sounds\/(thud|bonk),/],
  eggs: [0.5, 0.7, /,sound,sounds\/(oops|crack),/],
  starship: [0.3, 0.5, /,sound,sounds\/laser,/],
  ladders: [0.8, 0.5, /,sound,sounds\/roll,/],
  pingpong: [0.2, 0.6, /,press,Tap,/],
  shrine: [0.5, 0.4, /,sound,sounds\/step,/],
  "duck-quest": [0.3, 0.7, /,sound,sounds\/paddle,/],
  duckshot: [0.2, 0.6, /,press,Up,/],
  wilds: [0.2, 0.6, /,press,Up,/],
  intersect: [0.5, 0.7, /,sound,sounds\/step,/],
  duel: [0.77, 0.7, /,press,Jump,/],
  pizzas: [0.1, 0.63, /,press,Tap,/],
  birds: [0.6, 0.3, /,sound,sounds\/bloom,/],
  "one-room": [0.2, 0.7, /,press,(Up|Forward),/],
};

for (const id of firecrest("list").trim().split("\n")) {
  // The sea's shader and 3D are tried on both graphics interfaces.
  for (const webgpu of ["ocean", "shrine"].includes(id) ? [false, true] : [false]) {
    test(`a finger plays ${id} on a phone${webgpu ? ", on WebGPU" : ""}`, async (test) => {
      // duck-quest is scaled by a whole number, and the taller phone's bars would count as a blank picture.
      const landscape = id === "duck-quest" ? { width: 740, height: 360 } : { width: 844, height: 390 };
      const viewport = ["eggs", "pizzas"].includes(id) ? { width: 390, height: 844 } : landscape;
      const site = await open(test, { page: `${id}.html`, webgpu, context: { hasTouch: true, viewport } });
      const { page, game } = site;
      await page.goto(`${site.address}&whole`);
      await press(site, "Play", "tap");
      const [start, pause] = ["Start", "Pause"].map((name) => game.getByRole("button", { name, exact: true }));
      for (await start.or(pause).waitFor(); await start.isVisible(); await sleep(700)) await press(site, "Start", "tap");

      const [x, y, event] = MOVES[id];
      // A thumb stick must be pushed farther.
      const drag = ["duckshot", "wilds", "one-room"].includes(id) ? 45 : 12;
      const touch = await page.context().newCDPSession(page);
      for (let stroke = 0; stroke < 6; stroke++) {
        for (const [type, up] of [["touchStart", 0], ["touchMove", drag], ["touchEnd", drag]]) {
          const touchPoints = type === "touchEnd" ? [] : [{ x: x * viewport.width, y: y * viewport.height - Number(up) }];
          await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
          await sleep(150);
        }
      }
      assert.ok((await shareOf(page, `phone-${id}${webgpu ? "-webgpu" : ""}`, [0, 0, 0])) < 0.25);

      // The run may end by itself at any moment, and the button goes with it.
      const button = await pause.boundingBox({ timeout: 3000 }).catch(() => null);
      if (button) await page.touchscreen.tap(button.x + button.width / 2, button.y + button.height / 2);
      await sleep(1500);
      const [download] = await Promise.all([page.waitForEvent("download"), press(site, "Save recording", "tap")]);
      // Listing the events replays the run, and checks the browser's hashes.
      assert.match(firecrest("events", await download.path()), event);
      assert.deepEqual(site.errors, []);
    });
  }
}

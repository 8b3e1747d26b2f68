// Starts `firecrest serve`, and fills it through its API as games would.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PROGRAM, SITE, firecrest } from "./site.js";

const KEY_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/**
 * A server with a data folder of its own, until the test ends. Its `address` ends in a slash.
 * @param {{ after: (cleanUp: () => unknown) => void }} test
 * @param {string[]} options
 */
export async function startServer(test, options = ["--site", SITE]) {
  const home = mkdtempSync(join(tmpdir(), "firecrest-"));
  const env = { ...process.env, FIRECREST_HOME: home };
  const listen = options.includes("--listen") ? [] : ["--listen", "127.0.0.1:0"];
  const child = spawn(PROGRAM, ["serve", ...listen, ...options], { env, stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const ended = once(child, "close");
  const stop = () => (child.kill(), ended);
  test.after(() => stop().then(() => rmSync(home, { recursive: true })));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  const address = `${line}`.match(/http:\/\/[\d.:]+/)?.[0].concat("/") ?? assert.fail(`the server did not start: ${log}`);
  const token = readFileSync(join(home, "operator-token"), "utf8").trim();

  /** Gives the JSON of a call that must succeed. A `body` is a file's bytes, or else sent as JSON. */
  async function call(key, method, path, body) {
    const isFile = body instanceof Buffer;
    const headers = { Authorization: `Bearer ${key}`, "Content-Type": isFile ? "application/octet-stream" : "application/json" };
    const response = await fetch(`${address}api/${path}`, { method, headers, body: isFile ? body : JSON.stringify(body) });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  }

  /** A new player, who posts and captures what `sim` gives for some words. */
  async function addPlayer(name) {
    const key = Array.from({ length: 26 }, () => KEY_LETTERS[randomInt(KEY_LETTERS.length)]).join("");
    const fileOf = (...words) => {
      firecrest("sim", ...words, join(home, "file"));
      return readFileSync(join(home, "file"));
    };
    return {
      ...(await call(key, "PUT", "me", { name })),
      async post(...words) {
        const { seeds } = await call(key, "POST", "me/seeds", { count: 1 });
        return call(key, "POST", "entries", fileOf(...words, "--seed", `${seeds[0]}`, "--record"));
      },
      capture: (label, ...words) => call(key, "POST", `snapshots?label=${encodeURIComponent(label)}`, fileOf(...words, "--save")),
    };
  }

  return { address, token, home, stop, call, addPlayer };
}

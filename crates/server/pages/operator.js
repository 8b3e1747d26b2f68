// Signs the operator in and out, and opens the tools.

import { Refusal, asOperator, get, token, trace } from "./client.js";
import { byId, find, reportingTo } from "./dom.js";
import { openLog } from "./log.js";
import { openPlayers } from "./players.js";
import { openSnapshots } from "./snapshots.js";

const WRONG = "That is not this server's operator token.";

const attempt = reportingTo(byId("sign-in-problem"));
const field = find("input[name=token]", HTMLInputElement);

async function enter() {
  try {
    // A header cannot carry other letters.
    if (!/^[ -~]+$/.test(token.get() ?? "")) throw new Refusal(401, WRONG);
    await get("players", asOperator());
    const games = await get("games");
    byId("entrance").hidden = true;
    byId("tools").hidden = byId("sign-out").hidden = false;
    openPlayers(games, openSnapshots(games));
    openLog();
  } catch (error) {
    byId("entrance").hidden = false;
    if (!(error instanceof Refusal && [400, 401, 403].includes(error.status))) throw error;
    token.forget();
    throw new Error(WRONG, { cause: error });
  }
}

byId("sign-in").onsubmit = (event) => {
  event.preventDefault();
  token.set(field.value.trim());
  attempt(async () => {
    await enter();
    field.value = "";
    byId("title").focus();
  });
};
byId("sign-out").onclick = () => {
  token.forget();
  trace.forget();
  location.reload();
};
if (token.get()) attempt(enter);
else byId("entrance").hidden = false;

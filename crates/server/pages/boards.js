// The boards. The address holds every choice, so that a board can be shared.

import { get, latestOnly, token } from "./client.js";
import { byId, empty, fill, find, make, offer, reportingTo, table, theirs } from "./dom.js";
import { counted, dateOf, lengthOf, linksOf, removalOf, resultOf } from "./runs.js";

/** @import { Board, Game, Standing } from "./client.js" */

const REFRESH_MILLISECONDS = 15_000;

const [attempt, nextSignal] = [reportingTo(byId("problem")), latestOnly()];
const chosen = () => new URLSearchParams(location.search);

/** @type {Game[] | undefined} */
let games;

/** The address that the page shows, and its board as JSON. */
let shown = { address: "none", board: "" };

/** @param {Record<string, string | null>} changes */
function addressWith(changes) {
  const choices = Object.entries({ ...Object.fromEntries(chosen()), ...changes });
  return `?${new URLSearchParams(choices.flatMap(([name, value]) => (value ? [[name, value]] : [])))}`;
}

/** @param {string} address */
function go(address) {
  history.pushState(null, "", address);
  return attempt(load);
}

async function load() {
  const [signal, address] = [nextSignal(), location.search];
  try {
    games ??= /** @type {Game[]} */ (await get("games", { signal })).filter((game) => game.ranked);
    const id = chosen().get("game") ?? games[0]?.id;
    const game = games.find((game) => game.id === id);
    if (address !== shown.address) showChoices(games, game);
    if (!game) throw new Error(games.length ? `This server has no boards for "${id}". Choose a game.` : "None of this server's games has boards.");
    const asked = [...chosen()].filter(([name]) => ["mode", "difficulty", "rules", "period", "around"].includes(name));
    /** @type {Board} */
    const board = await get(`games/${game.id}/board?${new URLSearchParams(asked)}`, { signal });
    const now = { address, board: JSON.stringify(board) + new Date().toDateString() };
    if (now.address === shown.address && now.board === shown.board) return;
    shown = now;
    showChoices(games, game, board);
    showBoard(game, board);
  } catch (error) {
    // A board that could not be refreshed stays, but never under another's choices.
    if (!signal.aborted && address !== shown.address) {
      shown = { address: "none", board: "" };
      for (const id of ["board", "status"]) fill(byId(id));
    }
    throw error;
  }
}

/**
 * @param {Game[]} games
 * @param {Game} [game]
 * @param {Board} [board] It has the server's defaults for what was not chosen.
 */
function showChoices(games, game, board) {
  const list = (/** @type {string} */ name) => find(`select[name=${name}]`, HTMLSelectElement);
  /** @type {(name: "mode" | "difficulty" | "rules" | "period", choices: string[][]) => void} */
  const choose = (name, choices) => offer(list(name), choices, String(board?.[name] ?? chosen().get(name) ?? choices[0]?.[0]));
  offer(list("game"), games.map(({ id, title }) => [id, title]), game?.id ?? "");
  choose("mode", game?.modes.map((mode) => [mode, mode]) ?? []);
  choose("difficulty", game?.difficulties.map((difficulty) => [difficulty, difficulty]) ?? []);
  choose("rules", game?.all_rules.map((rules) => [`${rules}`, rules === game.rules ? `${rules} (current)` : `${rules}`]) ?? []);
  choose("period", game ? [["all", "All time"], ["today", "Today (UTC)"]] : []);
  byId("choices").hidden = false;
  byId("title").textContent = game?.title ?? "Boards";
  byId("summary").textContent = game?.summary ?? "";
  document.title = `${game ? `${game.title} board` : "Boards"} - Firecrest`;
  Object.assign(byId("play"), { hidden: !game?.page, href: game?.page ?? "" });
  byId("no-site").hidden = !game || Boolean(game.page);
}

/**
 * @param {Game} game
 * @param {Board} board
 */
function showBoard(game, board) {
  const around = Number(chosen().get("around"));
  const player = board.around.find((line) => line.player === around);
  const closer = linkTo({ game: game.id, around: null }, "Hide the neighbours", "Hide");
  const isAmongTop = board.around.every((line) => board.top.some((top) => top.entry === line.entry));
  const nobody = board.period === "today" ? "Nobody has posted a run here today." : "Nobody has posted a run here yet.";
  fill(
    byId("board"),
    board.top.length ? standings(game, board, board.top, ["Top ten"]) : empty(nobody, " The first place is free."),
    player && !isAmongTop && standings(game, board, board.around, ["Around ", theirs(player.name), " ", closer]),
    around > 0 && !player && board.top.length > 0 && empty("That player is not on this board. ", closer),
  );
  const place = player ? [" ", theirs(player.name), ` is number ${player.rank}.`] : [];
  fill(byId("status"), board.players > 0 && `${counted(board.players, "player")}, each with their best run.`, ...place);
}

/**
 * @param {Record<string, string | null>} changes
 * @param {string} ariaLabel
 * @param {Node | string} text
 */
function linkTo(changes, ariaLabel, text) {
  const link = make("a", { href: addressWith(changes), ariaLabel }, text);
  link.onclick = async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await go(link.href);
    [...document.querySelectorAll("tr.marked")].at(-1)?.scrollIntoView({ block: "nearest" });
  };
  return link;
}

/**
 * @param {Game} game
 * @param {Board} board
 * @param {Standing[]} lines
 * @param {import("./dom.js").Child[]} caption
 */
function standings(game, board, lines, caption) {
  const thenLoad = (/** @type {() => Promise<void>} */ work) => attempt(() => work().then(load));
  const around = Number(chosen().get("around"));
  /** @type {(import("./dom.js").Column<Standing> | false)[]} */
  const columns = [
    { title: "Rank", kind: "rank", cell: ({ rank }) => make("span", { className: `place-${rank}` }, `${rank}`) },
    {
      title: "Name",
      kind: "name",
      cell: ({ player, name, rank }) => linkTo({ game: game.id, around: `${player}` }, `${name}: show those around number ${rank}`, theirs(name)),
    },
    { title: game.against_the_clock ? "Time" : "Score", kind: "result", cell: (line) => resultOf(game, line) },
    !game.against_the_clock && { title: "Length", kind: "detail number", cell: ({ ticks }) => lengthOf(ticks) },
    { title: "Won", kind: "detail", cell: ({ won }) => (won ? "Yes" : "No") },
    { title: "Date", kind: "detail plain", cell: ({ posted }) => dateOf(posted) },
    {
      title: "Recording",
      kind: "actions",
      cell: (line) => [...linksOf(game, board.rules, line.entry, line), token.get() && removalOf(game, line.entry, line, thenLoad)],
    },
  ];
  const element = table(caption, columns, lines, ({ player }) => (player === around ? "marked" : ""));
  element.className = "board";
  return element;
}

byId("choices").onchange = ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  const game = find("select[name=game]", HTMLSelectElement).value;
  // Another game has other modes, difficulties, rules and players.
  const dropped = target.name === "game" && { mode: null, difficulty: null, rules: null, around: null };
  go(addressWith({ game, ...dropped, [target.name]: target.value }));
};
const refresh = () => document.hidden || attempt(load);
setInterval(refresh, REFRESH_MILLISECONDS);
document.onvisibilitychange = onpopstate = refresh;
byId("address").textContent = new URL(".", location.href).href;
attempt(load);

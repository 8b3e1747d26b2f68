// The operator's list of players, and one player's entries.

import { asOperator, get, latestOnly, remove } from "./client.js";
import { button, byId, confirmRemoval, empty, fill, find, reportingTo, table, theirs } from "./dom.js";
import { dateOf, lengthOf, linksOf, removalOf, resultOf } from "./runs.js";

/** @import { Entry, Game, Player } from "./client.js" */

/**
 * @param {Game[]} games
 * @param {import("./snapshots.js").Snapshots} snapshots
 */
export function openPlayers(games, snapshots) {
  const [list, entryList, attempt] = [byId("players"), byId("entries"), reportingTo(byId("players-problem"))];
  const [listSignal, entrySignal] = [latestOnly(), latestOnly()];

  async function showPlayers() {
    const search = find("input[name=search]", HTMLInputElement).value.trim();
    /** @type {Player[]} */
    const players = await get(`players?${new URLSearchParams({ search })}`, asOperator({ signal: listSignal() }));
    if (players.length === 0) return fill(list, search ? empty("No player's name has “", theirs(search), "” in it.") : empty("Nobody has joined yet."));
    const actions = (/** @type {Player} */ player) => {
      const who = `${player.name}, player ${player.id}`;
      return [
        button("Entries", `Entries of ${who}`, () => attempt(() => showEntries(player))),
        button("Snapshots", `Snapshots of ${who}`, () => snapshots.showOf(player)),
        button("Remove", `Remove ${who}`, () => attempt(() => removePlayer(player))),
      ];
    };
    /** @type {import("./dom.js").Column<Player>[]} */
    const columns = [
      { title: "Name", kind: "name", cell: ({ name }) => theirs(name) },
      { title: "Id", kind: "number", cell: ({ id }) => `${id}` },
      { title: "Actions", kind: "actions", cell: actions },
    ];
    fill(list, table(["Newest players"], columns, players));
  }

  /** @param {Player} player */
  async function removePlayer({ id, name }) {
    if (!(await confirmRemoval("Remove ", theirs(name), ` (player ${id}), with all their entries, recordings and snapshots?`))) return;
    await remove(`players/${id}`);
    fill(entryList);
    await Promise.all([showPlayers(), snapshots.forget(id)]);
    list.focus();
  }

  /** @param {Player} player */
  async function showEntries(player) {
    /** @type {Entry[]} */
    const entries = await get(`players/${player.id}/entries`, asOperator({ signal: entrySignal() }));
    const gameOf = (/** @type {Entry} */ entry) => games.find((game) => game.id === entry.game);
    const thenShow = (/** @type {() => Promise<void>} */ work) => attempt(() => work().then(() => showEntries(player)));
    /** @type {import("./dom.js").Column<Entry>[]} */
    const columns = [
      { title: "Game", kind: "name", cell: (entry) => [gameOf(entry)?.title ?? entry.game, entry.mode, entry.difficulty].filter(Boolean).join(", ") },
      { title: "Result", kind: "result", cell: (entry) => resultOf(gameOf(entry), entry) },
      { title: "Length", kind: "detail number", cell: ({ ticks }) => lengthOf(ticks) },
      { title: "Won", kind: "detail", cell: ({ won }) => (won ? "Yes" : "No") },
      { title: "Date", kind: "detail plain", cell: ({ posted }) => dateOf(posted) },
      {
        title: "Actions",
        kind: "actions",
        cell: (entry) => [...linksOf(gameOf(entry), entry.rules, entry.id, entry), removalOf(gameOf(entry), entry.id, entry, thenShow)],
      },
    ];
    fill(entryList, entries.length ? table(["Newest entries of ", theirs(player.name)], columns, entries) : empty(theirs(player.name), " has no entries."));
    entryList.focus();
  }

  byId("player-search").onsubmit = (event) => {
    event.preventDefault();
    attempt(showPlayers);
  };
  attempt(showPlayers);
}

// The operator's list of snapshots, and the differences between two.

import { asOperator, get, latestOnly, remove, send } from "./client.js";
import { button, byId, confirmRemoval, empty, fill, find, make, offer, reportingTo, table, theirs } from "./dom.js";
import { counted, dateOf, lengthOf } from "./runs.js";

/** @import { Comparison, Difference, Game, Player, Snapshot } from "./client.js" */
/** @typedef {ReturnType<typeof openSnapshots>} Snapshots */

/** @param {Game[]} games */
export function openSnapshots(games) {
  const [list, attempt, nextSignal] = [byId("snapshots"), reportingTo(byId("snapshots-problem")), latestOnly()];
  const [gameList, playerList] = ["game", "player"].map((name) => find(`select[name=${name}]`, HTMLSelectElement));
  const titleOf = (/** @type {string} */ id) => games.find((game) => game.id === id)?.title ?? id;
  /** @type {Map<number, string>} The players that can be chosen. */
  const names = new Map();
  /** @type {Snapshot[]} They stay picked under another filter, so that two players' can be compared. */
  let picked = [];

  async function show(player = playerList.value) {
    const filter = new URLSearchParams([["game", gameList.value], ["player", player]].filter(([, value]) => value));
    /** @type {Snapshot[]} */
    const snapshots = await get(`snapshots?${filter}`, asOperator({ signal: nextSignal() }));
    for (const { player, name } of snapshots) names.set(player, name);
    // An option holds only text, so these marks do the work of <bdi>.
    const players = [...names].map(([id, name]) => [`${id}`, `\u2068${name}\u2069 (${id})`]);
    offer(playerList, [["", "Everybody"], ...players], player);
    /** @type {import("./dom.js").Column<Snapshot>[]} */
    const columns = [
      { title: "Snapshot", kind: "name", cell: boxOf },
      { title: "Player", kind: "detail", cell: ({ name }) => theirs(name) },
      { title: "Game", kind: "detail", cell: ({ game }) => titleOf(game) },
      { title: "Length", kind: "detail number", cell: ({ ticks }) => (ticks ? lengthOf(ticks) : "No run") },
      { title: "Score", kind: "detail number", cell: ({ score }) => score.toLocaleString() },
      { title: "Date", kind: "detail plain", cell: ({ captured }) => dateOf(captured) },
      {
        title: "Actions",
        kind: "actions",
        cell: (snapshot) => [
          button("Download", `Download snapshot ${snapshot.id}`, () => attempt(() => download(snapshot))),
          button("Remove", `Remove snapshot ${snapshot.id}`, () => attempt(() => removeSnapshot(snapshot))),
        ],
      },
    ];
    const none = filter.size ? "No snapshot fits this filter." : "Nobody has stored a snapshot yet.";
    fill(list, snapshots.length ? table(["Newest snapshots"], columns, snapshots) : empty(none));
    pick(picked);
  }

  /** @param {Snapshot} snapshot */
  function boxOf(snapshot) {
    const box = make("input", { type: "checkbox", value: `${snapshot.id}` });
    box.onchange = () => {
      const others = picked.filter(({ id }) => id !== snapshot.id);
      pick(box.checked ? [...others.slice(-1), snapshot] : others);
    };
    return make("label", { className: "pick" }, box, make("span", {}, ...called(snapshot)));
  }

  /** @param {Snapshot[]} snapshots */
  function pick(snapshots) {
    picked = snapshots;
    for (const box of list.querySelectorAll("input")) box.checked = picked.some(({ id }) => `${id}` === box.value);
    const [first, second] = picked;
    const isPair = Boolean(second) && first.game === second.game;
    find("#compare", HTMLButtonElement).disabled = !isPair;
    const unready = second ? "These two are of different games." : first ? `Pick one more of ${titleOf(first.game)}.` : "Pick two snapshots of one game.";
    byId("picked").textContent = isPair ? `Snapshots ${first.id} and ${second.id}` : unready;
  }

  /** @param {Snapshot} snapshot */
  async function removeSnapshot(snapshot) {
    if (!(await confirmRemoval("Remove snapshot ", ...called(snapshot), ` of ${titleOf(snapshot.game)}, by `, theirs(snapshot.name), "?"))) return;
    await remove(`snapshots/${snapshot.id}`);
    picked = picked.filter(({ id }) => id !== snapshot.id);
    byId("differences").hidden = true;
    await show();
    list.focus();
  }

  offer(gameList, [["", "All games"], ...games.map(({ id, title }) => [id, title])], "");
  byId("snapshot-filter").onchange = byId("snapshot-filter").onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    attempt(show);
  };
  byId("compare").onclick = () => attempt(() => compare(picked.toSorted((a, b) => a.id - b.id)));
  attempt(show);
  return {
    /** @param {Player} player */
    async showOf({ id, name }) {
      names.set(id, name);
      await attempt(() => show(`${id}`));
      list.focus();
    },
    /** @param {number} player One who was removed. */
    forget(player) {
      names.delete(player);
      picked = picked.filter((snapshot) => snapshot.player !== player);
      byId("differences").hidden = true;
      return attempt(() => show(playerList.value === `${player}` ? "" : playerList.value));
    },
  };
}

/** @param {Snapshot} snapshot */
const called = ({ id, label }) => [`${id}: `, theirs(label)];

/**
 * A link could not carry the token.
 * @param {Snapshot} snapshot
 */
async function download({ id, game }) {
  const response = await send(`snapshots/${id}`, asOperator());
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: `${game}-${id}.snapshot` }).click();
  URL.revokeObjectURL(href);
}

/** @param {Snapshot[]} pair */
async function compare([first, second]) {
  /** @type {Comparison} */
  const { differences, count, incomplete } = await get(`snapshots/${first.id}/differences/${second.id}`, asOperator());
  const value = (/** @type {string | null} */ text) => (text === null ? make("em", {}, "absent") : make("code", {}, theirs(text)));
  /** @type {import("./dom.js").Column<Difference>[]} */
  const columns = [
    { title: "Field", kind: "name value", cell: ({ field }) => value(field) },
    { title: `Snapshot ${first.id}`, kind: "detail value", cell: (difference) => value(difference.first) },
    { title: `Snapshot ${second.id}`, kind: "detail value", cell: (difference) => value(difference.second) },
  ];
  const caption = `${count > differences.length ? `The first ${differences.length} of ` : ""}${counted(count, "difference")}`;
  fill(
    byId("differences"),
    incomplete && make("p", {}, "Only their choices and progress were compared: ", theirs(incomplete)),
    count ? table([caption], columns, differences) : empty(`Snapshots ${first.id} and ${second.id} do not differ.`),
  );
  byId("differences").hidden = false;
  byId("differences").focus();
}

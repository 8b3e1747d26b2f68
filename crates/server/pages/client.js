// Calls the server's API. api.html describes these messages.

/**
 * @typedef {{ id: string, title: string, summary: string, rules: number, all_rules: number[], modes: string[], difficulties: string[],
 *   ranked: boolean, against_the_clock: boolean, page: string | null }} Game
 * @typedef {{ player: number, name: string, score: number, ticks: number, won: boolean, posted: number }} Run
 * @typedef {Run & { rank: number, entry: number }} Standing
 * @typedef {Run & { id: number, game: string, rules: number, mode: string, difficulty: string }} Entry
 * @typedef {{ game: string, rules: number, mode: string, difficulty: string, period: string, players: number, top: Standing[], around: Standing[] }} Board
 * @typedef {{ id: number, name: string }} Player
 * @typedef {{ id: number, game: string, player: number, name: string, label: string, ticks: number, score: number, captured: number }} Snapshot
 * @typedef {{ field: string, first: string | null, second: string | null }} Difference
 * @typedef {{ differences: Difference[], count: number, incomplete: string | null }} Comparison
 * @typedef {{ id: string, seconds_left: number, lines: string[] }} Trace
 * @typedef {{ method?: string, body?: object, headers?: Record<string, string>, signal?: AbortSignal }} Options
 */

const PATIENCE_MILLISECONDS = 20_000;
const UNREACHABLE = "The server cannot be reached. Check that it is running, and that you are online.";

/** Why a call failed. Its status is 0 if there was no answer. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * What this tab remembers.
 * @param {string} name
 */
function kept(name) {
  // Several servers may share an origin, each under its own path.
  const key = `firecrest ${name} ${new URL(".", location.href).pathname}`;
  return {
    get: () => sessionStorage.getItem(key),
    set: (/** @type {string} */ value) => sessionStorage.setItem(key, value),
    forget: () => sessionStorage.removeItem(key),
  };
}

export const [token, trace] = [kept("token"), kept("trace")];

/**
 * @param {string} path
 * @param {Options} options
 */
export async function send(path, { method, body, headers, signal } = {}) {
  const response = await fetch(`api/${path}`, {
    method,
    headers: { ...headers, ...(body && { "Content-Type": "application/json" }) },
    body: body && JSON.stringify(body),
    signal: AbortSignal.any([AbortSignal.timeout(PATIENCE_MILLISECONDS), ...(signal ? [signal] : [])]),
  }).catch((error) => {
    throw signal?.aborted ? error : new Refusal(0, UNREACHABLE);
  });
  if (response.ok) return response;
  if (response.status === 429) throw new Refusal(429, "The server has had too many requests from here. Wait a moment.");
  // A proxy's error is no JSON.
  const { message = `The server answered with status ${response.status}.` } = await response.json().catch(() => ({}));
  throw new Refusal(response.status, message.charAt(0).toUpperCase() + message.slice(1));
}

/**
 * @param {string} path
 * @param {Options} [options]
 */
export const get = async (path, options) => (await send(path, options)).json();

/**
 * Options that carry the operator's token, and the header of a detailed log while there is one.
 * @param {Options} options
 * @returns {Options}
 */
export function asOperator(options = {}) {
  const id = trace.get();
  return { headers: { Authorization: `Bearer ${token.get()}`, ...(id && { "Firecrest-Trace": id }) }, ...options };
}

/** @param {string} path */
export const remove = (path) => send(path, asOperator({ method: "DELETE" }));

/** Gives a function whose every signal ends the one before, so that a slow answer never replaces a newer one. */
export function latestOnly() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

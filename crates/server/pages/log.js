// The operator's detailed log.

import { Refusal, asOperator, get, token, trace } from "./client.js";
import { byId, find, reportingTo } from "./dom.js";
import { minutes } from "./runs.js";

/** @import { Trace } from "./client.js" */

const POLL_SECONDS = 2;

export function openLog() {
  const [lines, attempt] = [byId("log-lines"), reportingTo(byId("log-problem"))];
  let [ends, seconds] = [0, 0];

  /** @param {Trace} log */
  function show(log) {
    if (log.id !== trace.get()) return;
    ends = performance.now() / 1000 + log.seconds_left;
    if (log.seconds_left === 0) trace.forget();
    byId("log").hidden = false;
    byId("log-header").textContent = `Firecrest-Trace: ${log.id}`;
    const text = log.lines.join("\n") || "Nothing yet. Use the tools above, and their requests appear here.";
    const isAtEnd = lines.scrollTop + lines.clientHeight >= lines.scrollHeight - 4;
    // Setting it would drop what is selected.
    if (lines.textContent !== text) lines.textContent = text;
    if (isAtEnd) lines.scrollTop = lines.scrollHeight;
    showTime();
  }

  function showTime() {
    const left = Math.ceil(ends - performance.now() / 1000);
    byId("log-time").textContent = trace.get() && left > 0 ? `${minutes(left)} left` : "Ended";
  }

  async function poll() {
    const id = trace.get();
    if (!id) return;
    try {
      // Without the log's header, or it would fill with these.
      show(await get(`traces/${encodeURIComponent(id)}`, { headers: { Authorization: `Bearer ${token.get()}` } }));
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 404)) throw error;
      if (id === trace.get()) trace.forget();
    }
  }

  byId("log-order").onsubmit = (event) => {
    event.preventDefault();
    attempt(async () => {
      const body = { seconds: 60 * find("input[name=minutes]", HTMLInputElement).valueAsNumber };
      /** @type {Trace} */
      const log = await get("traces", asOperator({ method: "POST", body }));
      trace.set(log.id);
      show(log);
    });
  };
  setInterval(() => {
    showTime();
    if (++seconds % POLL_SECONDS === 0 && trace.get() && !document.hidden) attempt(poll);
  }, 1000);
  attempt(poll);
}

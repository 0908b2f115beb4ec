// Reads Chromium's trace of the page's main thread.

import type { Page } from "@playwright/test";

export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The start, the length, and the length in the thread's own CPU time, in microseconds. */
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { data?: { type?: string } };
}

/** A duration in milliseconds. Other work on the machine lengthens `clock` far more than `cpu`. */
export interface Cost {
  clock: number;
  cpu: number;
}

const SCRIPTS = ["FireAnimationFrame", "TimerFire", "FunctionCall", "RunMicrotasks"];
/** The events that the page causes, and that the benchmark's own questions to it do not. */
const PAGE_WORK = ["FireAnimationFrame", "TimerFire", "HandlePostMessage", "Paint", "Commit"];

const endOf = ({ ts, dur = 0 }: TraceEvent): number => ts + dur;
const sum = (events: TraceEvent[], key: "dur" | "tdur"): number =>
  events.reduce((all, event) => all + (event[key] ?? 0), 0) / 1000;

const isEvent = (event: TraceEvent, type: string): boolean =>
  event.name === "EventDispatch" && event.args?.data?.type === type;

/** Returns what the page's main thread does while `tapAway` runs, with the CPU slowed. */
export async function traceMainThread(
  page: Page,
  slowdown: number,
  tapAway: () => Promise<void>,
): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await browser?.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"],
  });
  await tapAway();
  const trace: TraceEvent[] = JSON.parse(`${await browser?.stopTracing()}`).traceEvents;
  const tap = trace.find((event) => isEvent(event, "pointerup"));
  return trace
    .filter(({ pid, tid }) => pid === tap?.pid && tid === tap.tid)
    .sort((a, b) => a.ts - b.ts || endOf(b) - endOf(a));
}

function outermost(events: TraceEvent[], names: string[]): TraceEvent[] {
  let end = 0;
  return events.filter((event) => {
    if (!names.includes(event.name) || event.ts < end) return false;
    end = endOf(event);
    return true;
  });
}

/**
 * Returns each frame's script time: its drawing, and any turn, save or render since the last frame.
 */
export function frameScripts(events: TraceEvent[]): Cost[] {
  let since: TraceEvent[] = [];
  return outermost(events, SCRIPTS).flatMap((script) => {
    since.push(script);
    if (script.name !== "FireAnimationFrame") return [];
    const cost = { clock: sum(since, "dur"), cpu: sum(since, "tdur") };
    since = [];
    return [cost];
  });
}

/**
 * Returns each tap's time, from the finger lifting to the end of the task that paints the next
 * frame.
 */
export function tapsToPaint(events: TraceEvent[]): Cost[] {
  const tasks = outermost(events, ["RunTask"]);
  const taskOf = ({ ts }: TraceEvent): number => tasks.findLastIndex((task) => task.ts <= ts);
  const lifts = events.filter((event) => isEvent(event, "pointerup"));
  return lifts.flatMap((lift, index) => {
    const next = lifts[index + 1]?.ts ?? Infinity;
    const after = events.filter(({ ts }) => ts >= lift.ts && ts < next);
    // A button acts on the click, which can come a frame later.
    const trigger = after.find((event) => isEvent(event, "click")) ?? lift;
    const paint = after.find(({ name, ts }) => name === "FireAnimationFrame" && ts > trigger.ts);
    const span = paint ? tasks.slice(taskOf(lift), taskOf(paint) + 1) : [];
    const last = span.at(-1);
    return last ? [{ clock: (endOf(last) - lift.ts) / 1000, cpu: sum(span, "tdur") }] : [];
  });
}

/**
 * Returns how long each tap keeps the main thread busy: every task from the finger landing to the
 * last of the page's scripts and paints before the next tap.
 */
export function busyTime(events: TraceEvent[]): Cost[] {
  const tasks = outermost(events, ["RunTask"]);
  const landings = events.filter((event) => isEvent(event, "pointerdown"));
  const work = events.filter(({ name }) => PAGE_WORK.includes(name));
  return landings.map((landing, index) => {
    const next = tasks.findLast(({ ts }) => ts <= (landings[index + 1]?.ts ?? -1))?.ts ?? Infinity;
    const last = work.findLast(({ ts }) => ts < next) ?? landing;
    const span = tasks.filter((task) => endOf(task) > landing.ts && task.ts <= last.ts);
    return { clock: sum(span, "dur"), cpu: sum(span, "tdur") };
  });
}

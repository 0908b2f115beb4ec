// Puts off work that the player cannot see until the frame that answers their tap has been painted.

import { yieldToBrowser } from "./yield-to-browser.ts";

/** A frame that is scrolled out of sight is never painted, so the work waits no longer than this. */
const LONGEST_WAIT_MS = 250;

/** The tasks run in the order in which they were added, and each only once. */
const tasks = new Set<() => void>();
const marked = new Set<Element>();

export function afterPaint(task: () => void): void {
  const isFirst = tasks.size === 0;
  tasks.add(task);
  if (!isFirst) return;
  updateMarks();
  // A frame's callbacks run before its paint, and a task that they start runs after it.
  void nextFrame().then(yieldToBrowser).then(runTasks);
}

/** Gives `element` the attribute `data-pending` while any work waits, until `signal` aborts. */
export function markPendingWork(element: Element, signal: AbortSignal): void {
  marked.add(element);
  signal.addEventListener("abort", () => {
    marked.delete(element);
    element.removeAttribute("data-pending");
  });
}

function updateMarks(): void {
  for (const element of marked) element.toggleAttribute("data-pending", tasks.size > 0);
}

function nextFrame(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  return new Promise((resume) => {
    const end = (): void => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      resume();
    };
    const frame = requestAnimationFrame(end);
    const timer = setTimeout(end, LONGEST_WAIT_MS);
  });
}

function runTasks(): void {
  const due = [...tasks];
  tasks.clear();
  for (const task of due) {
    try {
      task();
    } catch (error) {
      // A fault in a sound must not keep the run from being saved.
      reportError(error);
    }
  }
  updateMarks();
}

// Prints the median of several Lighthouse runs with the mobile preset.

import { type AddressInfo, createServer } from "node:net";
import lighthouse from "lighthouse";
import { percentile, withHarness } from "./harness.ts";

const RUNS = 3;

const portFinder = createServer().listen(0);
const { port } = portFinder.address() as AddressInfo;
portFinder.close();

await withHarness(
  async ({ address }) => {
    const figures: Record<string, number[]> = {};
    for (let run = 1; run <= RUNS; run++) {
      const flags = { port, onlyCategories: ["performance", "accessibility"] };
      const report = (await lighthouse(`${address}?seed=${run}`, flags))?.lhr;
      if (!report || report.runtimeError) throw new Error(report?.runtimeError?.message);
      const { categories, audits, environment } = report;
      for (const [name, value] of Object.entries({
        Performance: 100 * (categories.performance?.score ?? 0),
        Accessibility: 100 * (categories.accessibility?.score ?? 0),
        "First paint, ms": audits["first-contentful-paint"]?.numericValue,
        "Largest paint, ms": audits["largest-contentful-paint"]?.numericValue,
        "Blocking time, ms": audits["total-blocking-time"]?.numericValue,
        "Interactive, ms": audits.interactive?.numericValue,
        "This machine's benchmark index": environment.benchmarkIndex,
      })) {
        figures[name] = [...(figures[name] ?? []), Math.round(value ?? Number.NaN)];
      }
    }
    for (const [name, values] of Object.entries(figures)) {
      console.log(`${name}: ${percentile(values, 0.5)} (the median of ${values.join(", ")})`);
    }
  },
  [`--remote-debugging-port=${port}`],
);

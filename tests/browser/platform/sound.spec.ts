import { readdirSync, readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { parse } from "smol-toml";
import type { Voice } from "../../../www/sound/voice.ts";
import { aboutToBeHit, arena } from "../helpers/arenas.ts";
import { audit } from "../helpers/audit.ts";
import { test } from "../helpers/phone.ts";
import { accepts, findSituation, waitInFights } from "../helpers/situations.ts";

test.use({ precomputesSounds: true });

interface Overheard {
  contexts: AudioContext[];
  /** The nodes that are connected to the loudspeaker. */
  outputs: AudioNode[];
  sounds: number;
  loops: number;
  buzzes: number;
}

declare const overheard: Overheard;

/** Counts what is played. As on an iPhone, audio can be started only during a tap. */
async function listen(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const heard: Overheard = { contexts: [], outputs: [], sounds: 0, loops: 0, buzzes: 0 };
    const inTap = (): boolean => ["touchend", "click", "keyup"].includes(window.event?.type ?? "");
    class Locked extends AudioContext {
      private unlocked = false;
      constructor() {
        super();
        heard.contexts.push(this);
        void this.suspend();
      }
      override async resume(): Promise<void> {
        this.unlocked ||= inTap();
        if (this.unlocked) await super.resume();
      }
    }
    class Counted extends AudioBufferSourceNode {
      override start(when?: number, offset?: number): void {
        if (this.loop) heard.loops++;
        else heard.sounds++;
        super.start(when, offset);
      }
      override stop(when?: number): void {
        heard.loops--;
        super.stop(when);
      }
    }
    const { connect } = AudioNode.prototype;
    Object.assign(AudioNode.prototype, {
      connect(this: AudioNode, next: AudioNode): unknown {
        if (next instanceof AudioDestinationNode) heard.outputs.push(this);
        return Reflect.apply(connect, this, [next]);
      },
    });
    Object.assign(navigator, { vibrate: () => ++heard.buzzes });
    Object.assign(window, {
      overheard: heard,
      AudioContext: Locked,
      AudioBufferSourceNode: Counted,
    });
  });
}

function heard(page: Page): Promise<Omit<Overheard, "contexts" | "outputs"> & { running: number }> {
  return page.evaluate(() => {
    const { contexts, outputs, ...counts } = overheard;
    return { ...counts, running: contexts.filter(({ state }) => state === "running").length };
  });
}

function hide(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("sound is fetched and started by the first tap, and comes back after the page was hidden", async ({
  phone,
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await listen(page);
  await phone.open("?seed=echo");
  expect(fetched.join()).not.toContain("speaker");
  expect(await page.evaluate(() => overheard.contexts.length)).toBe(0);

  await phone.press("Rest");
  await expect.poll(() => heard(page)).toMatchObject({ running: 1, loops: 3 });
  expect(fetched.join()).toContain("speaker");
  await hide(page, true);
  await expect.poll(() => heard(page)).toMatchObject({ running: 0 });
  await hide(page, false);
  await expect.poll(() => heard(page)).toMatchObject({ running: 1 });

  // This suspends the audio, as a phone call does.
  await page.evaluate(() => overheard.contexts[0]?.suspend());
  await phone.press("Rest");
  await expect.poll(() => heard(page)).toMatchObject({ running: 1 });
  const { sounds } = await heard(page);
  await phone.press("Explore");
  expect((await heard(page)).sounds).toBeGreaterThan(sounds);
});

test("a blow is heard and felt, unless that is switched off, which lasts", async ({
  phone,
  page,
}) => {
  const { save } = findSituation(
    ({ player }, run) => player.incoming > 0 && accepts(run, { type: "wait" }),
    { policy: waitInFights },
  );
  const takeBlow = async (): Promise<void> => {
    await phone.press("Rest");
    await page.evaluate((text) => localStorage.setItem("hollowpack:run", text), save);
  };
  await listen(page);
  await phone.resume(save);
  await phone.press("Menu");
  await expect.poll(() => heard(page)).toMatchObject({ running: 1, loops: 3 });
  await phone.press("Close");
  await takeBlow();
  expect((await heard(page)).sounds).toBeGreaterThan(0);
  expect((await heard(page)).buzzes).toBe(1);

  await phone.reload();
  await phone.press("Menu");
  await phone.press("Sound and settings");
  await audit(phone, "settings");
  await expect.poll(() => heard(page)).toMatchObject({ loops: 3 });
  for (const name of ["Ambience", "Sounds", "Vibration"]) {
    await page.getByRole("switch", { name }).tap();
  }
  await phone.press("Close");
  await takeBlow();
  await expect.poll(() => heard(page)).toEqual({ running: 0, loops: 0, sounds: 0, buzzes: 0 });
  await phone.reload();
  await phone.press("Rest");
  expect(await page.evaluate(() => overheard.contexts.length)).toBe(0);
});

test("the volume turns down everything that is heard, and lasts", async ({ phone, page }) => {
  const gains = (): Promise<number[]> =>
    page.evaluate(() => overheard.outputs.map((node) => (node as GainNode).gain.value));
  await listen(page);
  await phone.resume(arena());
  await phone.press("Menu");
  await phone.press("Sound and settings");
  await expect(phone.dialog).toContainText("An iPhone’s silent switch mutes the game.");
  await expect.poll(gains).toEqual([1]);
  await page.getByRole("slider", { name: "Volume" }).fill("50");
  await expect.poll(gains).toEqual([0.25]);

  await phone.reload();
  await phone.press("Menu");
  await expect.poll(() => heard(page)).toMatchObject({ running: 1, loops: 3 });
  await phone.press("Close");
  await phone.swipe("east");
  await expect.poll(async () => (await heard(page)).sounds).toBeGreaterThan(0);
  expect(await gains()).toEqual([0.25]);
});

test("text mode has the ambience, and the sounds of each command", async ({ phone, page }) => {
  await listen(page);
  await phone.resume(aboutToBeHit());
  await page.goto("./?mode=text");
  const field = page.getByRole("textbox", { name: "Command" });
  await field.pressSequentially("wait");
  await expect.poll(() => heard(page)).toMatchObject({ running: 1, loops: 3, sounds: 0 });
  await field.press("Enter");
  await expect.poll(() => heard(page)).toMatchObject({ buzzes: 1 });
  expect((await heard(page)).sounds).toBeGreaterThan(0);
});

test("every kind of event has a sound of its own, and every network an ambience", async () => {
  const read = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");
  const table = parse(read("../../../content/page/sounds.toml")) as unknown as {
    events: Record<string, Voice>;
    player: Record<string, Voice>;
    ambience: Record<string, Voice[]>;
  };
  const union = /export type GameEvent = .*/.exec(read("../../../pkg/hollowpack.d.ts"))?.[0] ?? "";
  const kinds = [...union.matchAll(/type: "(\w+)"/g)].map(([, kind]) => kind);
  const folder = "../../../content/networks/";
  const networks = readdirSync(new URL(folder, import.meta.url)).flatMap((file) =>
    Object.keys(parse(read(folder + file))),
  );
  expect(Object.keys(table.events).sort()).toEqual(kinds.sort());
  expect(Object.keys(table.ambience)).toEqual(expect.arrayContaining(networks));

  // zzfx opens an AudioContext as it loads.
  Object.assign(globalThis, {
    AudioContext: class {
      async close(): Promise<void> {}
    },
  });
  const { samplesOf } = await import("../../../www/sound/voice.ts");
  const cues = [...Object.values(table.events), ...Object.values(table.player)];
  const waves = cues.map((cue) => samplesOf({ ...cue, volume: 1 }, 22_050));
  expect(new Set(waves.map((wave) => wave.join())).size).toBe(cues.length);
  // A filter set too near the sample rate blows up.
  const layers = Object.values(table.ambience).flat();
  for (const wave of [...waves, ...layers.map((layer) => samplesOf(layer, 8000))]) {
    expect(wave.every(Number.isFinite)).toBe(true);
  }
});

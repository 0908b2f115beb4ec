import type { VNode } from "preact";
import { EXACT_TEXT } from "../browser/exact-text.ts";
import { most_rooms } from "./core.ts";

/** The seed and size of the maze to show. They are kept in the URL, and validated by the core. */
export interface MazeOptions {
  seed: string;
  rooms: number;
}

const DEFAULTS: MazeOptions = { seed: "1", rooms: 5 };

export function optionsFromUrl(): MazeOptions {
  const query = new URLSearchParams(location.search);
  return {
    seed: query.get("seed") ?? DEFAULTS.seed,
    rooms: Number(query.get("size") ?? DEFAULTS.rooms),
  };
}

export function putOptionsInUrl({ seed, rooms }: MazeOptions): void {
  history.replaceState(null, "", `?${new URLSearchParams({ seed, size: `${rooms}` })}`);
}

export function OptionsForm(props: {
  options: MazeOptions;
  onOptions(options: MazeOptions): void;
}): VNode {
  const { options, onOptions } = props;
  const sizes = Array.from({ length: most_rooms() - 1 }, (_, index) => index + 2);
  const reseed = (seed: string): void => onOptions({ ...options, seed });
  return (
    <form class="options" onSubmit={(event) => event.preventDefault()}>
      <label>
        Seed
        <input
          value={options.seed}
          {...EXACT_TEXT}
          onInput={(event) => reseed(event.currentTarget.value)}
        />
      </label>
      <label>
        Size
        <select
          value={options.rooms}
          onChange={(event) => onOptions({ ...options, rooms: Number(event.currentTarget.value) })}
        >
          {sizes.map((rooms) => (
            <option key={rooms} value={rooms}>
              {rooms} rooms
            </option>
          ))}
        </select>
      </label>
      <button type="button" onClick={() => reseed(`${Math.floor(Math.random() * 100_000)}`)}>
        Shuffle
      </button>
    </form>
  );
}

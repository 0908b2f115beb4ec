import type { VNode } from "preact";
import { INK } from "../../map/drawing/brush.ts";
import { playerShapes } from "../../map/player/outfits.ts";

/** The hills from back to front, on a grid of 360 by 200. */
const HILLS: [outline: string, colour: string][] = [
  ["M0 132l52-30 30 16 38-26 44 34 30 6 42-14 34-24 40 26 50-12v92H0z", "#c98a86"],
  ["M0 150q60-30 130-10t110-2 120 4v58H0z", "#8a7a78"],
  ["M0 160q90-12 170-2t190-12v54H0z", "#55694f"],
];
const BIRDS = "M228 62q4-5 8 0 4-5 8 0M250 76q3-4 6 0 3-4 6 0M132 56q3-4 6 0 3-4 6 0";
/** The rock round the cave's mouth, the lit rim first. */
const MOUTHS: [outline: string, colour: string][] = [
  [
    "M-2-2h364v204H-2zM62 176l-8-34 12-40 4-26 22-22 6 14 6-26 26-14 5 18 7-22 34-6 5 12 6-12 40 6 6 22 7-17 28 18 6 16 4-6 18 30 12 44-6 44-60-5-70 2z",
    "#4a3428",
  ],
  [
    "M-2-2h364v204H-2zM44 188l-12-44 16-50 2-28 26-24 5 12 6-24 40-18 4 10 6-12 44-4 52 6 5 12 6-9 36 16 6 18 6-8 22 38 16 52-10 56-74-5-80 3z",
    "#1b1518",
  ],
];

/** A sunrise seen from the mouth of the cave, which is shown for a win. */
export function VictoryPicture({ icon }: { icon: string }): VNode {
  const player = playerShapes(icon);
  const shape = ([outline, colour]: [string, string]): VNode => (
    <path key={outline} d={outline} fill={colour} />
  );
  return (
    <svg class="victory-picture" viewBox="0 0 360 200" fill-rule="evenodd" aria-hidden="true">
      <radialGradient id="dawn" gradientUnits="userSpaceOnUse" cx="200" cy="128" r="150">
        <stop offset="0" stop-color="#fff6d0" />
        <stop offset="0.25" stop-color="#ffd58a" />
        <stop offset="0.6" stop-color="#f0a08a" />
        <stop offset="1" stop-color="#6f86c0" />
      </radialGradient>
      <rect width="360" height="200" fill="url(#dawn)" />
      <circle class="sun" cx="200" cy="118" r="20" fill="#fffdf0" />
      {HILLS.map(shape)}
      <path d={BIRDS} fill="none" stroke="#5a4458" stroke-width="1.4" stroke-linecap="round" />
      {MOUTHS.map(shape)}
      <g transform="translate(112 119) scale(.6)" stroke-linejoin="round">
        <g stroke={INK} stroke-width="6">
          {player.map(shape)}
        </g>
        {player.map(shape)}
      </g>
    </svg>
  );
}

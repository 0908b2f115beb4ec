// The shapes of the player's figure, in each origin's outfit. They are listed from back to front,
// facing right on a grid of 100 with the feet at 50,100. Each outfit has a head of its own shape,
// since that is what shows at the size of a tile.

import { mix } from "../drawing/colour.ts";

export type Shape = [outline: string, colour: string];

interface Outfit {
  cloak: string;
  /** What is strapped behind the pack. */
  gear: Shape[];
  head: Shape[];
}

const BOOTS: Shape = ["M34 84h11v12q4 1 4 4H33z M52 84h11v11q7 1 7 5H52z", "#4a3226"];
const PACK: Shape[] = [
  ["M9 42q0-9 9-9h20v46H17q-9 0-9-9z", "#b9782f"],
  ["M8 62h30v17H17q-9 0-9-9z", "#8a5423"],
  ["M8 43q0-10 10-10h18v19H14q-6 0-6-5z", "#e0a552"],
  ["M15 49h7v9h-7z", "#8fe8ff"],
  ["M12 21h20q6 0 6 6.5T32 34H12q-6 0-6-6.5T12 21z", "#5f9f8f"],
];
const LAMP: Shape[] = [
  ["M82 53h4v7l7 5v19H75V65l7-5z", "#5a3d1e"],
  ["M78 66h12v15H78z", "#fff1b0"],
];
const SCARF = "M35 41q16 8 32 1l-1 8q-11 4-20 2l-2 13-8-2 2-13-4-2z";
const SHADOWED_FACE: Shape[] = [
  ["M38 22h32v10q0 13-16 13T38 32z", "#1c1420"],
  ["M54 28h3.6v7H54z M62.5 28h3.4v7h-3.4z", "#ffe08a"],
];

const DELVER: Outfit = {
  cloak: "#f3e2bd",
  gear: [],
  head: [
    ["M33 3q14-3 25 3 14 8 14 25 0 14-19 15-21 0-21-17 0-9 5-16z", "#fff3d6"],
    ["M48 30q1-13 12-13 9 3 9 14 0 10-11 10-10 0-10-11z", "#1c1420"],
    ["M54 26h3.6v7H54z M62.5 26h3.4v7h-3.4z", "#ffe08a"],
    [SCARF, "#d8483a"],
  ],
};

/** The outfits, by the icon of the origin's figure. */
const OUTFITS: Record<string, Outfit> = {
  "mining-helmet": {
    cloak: "#8fb0d8",
    gear: [
      ["M15 8l5-1 6 30-5 1z", "#a5713f"],
      ["M0 17Q12-3 35 6 16 6 0 17z", "#dfe6f0"],
    ],
    head: [
      ...SHADOWED_FACE,
      [SCARF, "#f3e2bd"],
      ["M34 21q1-18 20-18t19 18l7 2v4H30v-4z", "#ffc93c"],
      ["M66 8h11v13H66z", "#ffffff"],
    ],
  },
  "lucky-fisherman": {
    cloak: "#7fd8cc",
    gear: [
      ["M16 36Q12 14 2 1l3-1q13 14 16 36z", "#e8c890"],
      ["M0 12a4 4 0 1 0 .1 0z", "#ff5a4a"],
    ],
    head: [
      ...SHADOWED_FACE,
      [SCARF, "#fff3d6"],
      ["M41 7q13-6 25 0l3 12 12 8q-24-4-38 2L24 40l13-20z", "#2fa898"],
      ["M38 15h30l1 5H37z", "#fff3d6"],
    ],
  },
  robber: {
    cloak: "#8a7ac8",
    gear: [],
    head: [
      ["M18 6q22-8 40 1 14 8 14 24 0 14-19 15-21 0-21-17 0-9 3-14z", "#a898e8"],
      ["M44 22q14-5 27 0l1 11q-14-3-28 0z", "#1c1420"],
      ["M52 24l7 2v3h-7z M69 24l-6 2v3h6z", "#ffffff"],
      ["M42 34q15-4 30 0-2 13-12 20-12-6-18-20z", "#3c3060"],
    ],
  },
  "pilgrim-hat": {
    cloak: "#e8c0f0",
    gear: [["M16 36V17q-9-2-9-9t10-8q9 1 9 9h-5q0-4-4-4t-5 3 9 6v22z", "#d8b078"]],
    head: [
      ...SHADOWED_FACE,
      ["M36 42h32l-2 14-14-7-14 7z", "#ffffff"],
      ["M44 0h20l3 19 19 3v5H23v-5l18-3z", "#6a4a80"],
      ["M42 12h24l1 7H41z", "#ffd06a"],
    ],
  },
};

/** Returns the player's shapes for an origin's icon. Any icon that is not listed is the delver. */
export function playerShapes(icon: string, { hasPack = true } = {}): Shape[] {
  const { cloak, gear, head } = OUTFITS[icon] ?? DELVER;
  return [
    BOOTS,
    ...(hasPack ? [...gear, ...PACK] : []),
    ["M38 42h24q7 20 8 44-9 5-20 2-11 4-22-1 2-26 10-45z", cloak],
    ["M38 42h7q-5 24-2 47-8 1-15-2 2-26 10-45z", mix(cloak, "#4a2010", 0.29)],
    ["M54 50l24 4-1 10-25-1z", mix(cloak, "#4a2010", 0.11)],
    ...head,
    ...LAMP,
  ];
}

/** The values in the snapshot's terrain grid. */
export const Tile = {
  unseen: 0,
  rock: 1,
  floor: 2,
  growth: 3,
  shallows: 4,
  water: 5,
  chasm: 6,
  pillar: 7,
  bridge: 8,
  ice: 9,
  lava: 10,
  outcrop: 11,
  tallProp: 12,
  lowProp: 13,
} as const;

import type { PlayerView } from "../core.ts";
import { drawAura, drawDowndraught, drawSweat, sagged } from "./bearing.ts";
import { type Brush, shifted } from "./brush.ts";
import { drawTags } from "./creature-signs.ts";
import { drawDelver } from "./delver.ts";
import type { Pose } from "./motion.ts";
import { haze, oval, stroke } from "./shapes.ts";

const STEADY = 100;

export function isHushed({ power }: PlayerView): boolean {
  return power.level < STEADY;
}

export function drawPlayer(brush: Brush, player: PlayerView, pose: Pose, least: number): void {
  const { x, y } = pose.at;
  const { power, strain, airborne, asleep } = player;
  const [ground, feet] = [shifted(pose.at, 0, 0.34), shifted(pose.at, 0, 0.36 - pose.lift)];
  const tint = power.stops[power.stop]?.figure.tint ?? player.figure.tint;
  const low = isHushed(player) || asleep;
  const size = Math.max(0.98, least * 1.4) * (low ? 0.9 : 1);
  const stance = sagged(low ? { ...pose, stretch: pose.stretch * 0.88 } : pose, strain);

  // Sweat already shows strain, whose tag has no countdown.
  const lasting = player.tags.filter(({ turns }) => turns !== null);

  if (isHushed(player)) haze(brush.pen, x, y, 1.1, "#150c38", 0.75);
  stroke(brush.pen, oval(x, ground.y, 0.38, 0.15), `${tint}88`, 0.03);
  brush.shadow(ground, 0.4 * (1 - pose.lift * 0.5));
  if (airborne) drawDowndraught(brush, ground, pose.lift);
  if (power.level > STEADY) drawAura(brush, feet, tint);
  drawDelver(brush, feet, size, stance, low ? 0.36 : 0);
  drawSweat(brush, shifted(feet, 0, -0.8 * size * stance.stretch), pose.facing, strain);
  drawTags(brush, lasting, shifted(feet, -0.42, -size + 0.1));
}

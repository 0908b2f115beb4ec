// Draws the player, with the signs of their power, strain and statuses.

import type { PlayerView } from "../../core/api.ts";
import { USUAL_POWER } from "../../core/snapshot.ts";
import type { Pose } from "../animation/animator.ts";
import { drawAura, drawDowndraught, drawSweat, withStrain } from "../creatures/body-effects.ts";
import { drawTags } from "../creatures/labels.ts";
import { type Brush, shifted } from "../drawing/brush.ts";
import { oval, softDisc, stroke } from "../drawing/shapes.ts";
import { drawPlayerFigure } from "./figure.ts";

export function isLowPower({ power }: PlayerView): boolean {
  return power.level < USUAL_POWER;
}

export function drawPlayer(brush: Brush, player: PlayerView, pose: Pose, minSize: number): void {
  const { x, y } = pose.at;
  const { power, strain, airborne } = player;
  const [ground, feet] = [shifted(pose.at, 0, 0.34), shifted(pose.at, 0, 0.36 - pose.lift)];
  const tint = power.stops[power.stop]?.figure.tint ?? player.figure.tint;
  const low = isLowPower(player);
  const size = Math.max(0.98, minSize * 1.4) * (low ? 0.9 : 1);
  const stance = withStrain(low ? { ...pose, stretch: pose.stretch * 0.88 } : pose, strain);

  // A tag with no countdown is left to its chip.
  const lasting = player.tags.filter(({ turns }) => turns !== null);

  if (isLowPower(player)) softDisc(brush.ctx, x, y, 1.1, "#150c38", 0.75);
  stroke(brush.ctx, oval(x, ground.y, 0.38, 0.15), `${tint}88`, 0.03);
  brush.shadow(ground, 0.4 * (1 - pose.lift * 0.5));
  if (airborne) drawDowndraught(brush, ground, pose.lift);
  if (power.level > USUAL_POWER) drawAura(brush, feet, tint);
  drawPlayerFigure(brush, player.figure, feet, size, stance, low ? 0.36 : 0);
  drawSweat(brush, shifted(feet, 0, -0.8 * size * stance.stretch), pose.facing, strain);
  drawTags(brush, lasting, shifted(feet, -0.42, -size + 0.1));
}

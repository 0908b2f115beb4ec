import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { contextOf, SOFTWARE_CANVAS } from "../../map/drawing/bitmap.ts";
import { Icon } from "../../ui/widgets/icon.tsx";
import { lookOf } from "../board/land.ts";
import { swatchOf } from "../board/swatch.ts";
import type { Terrain } from "../catalogue.ts";
import { symbol } from "../designer-content.ts";
import type { Desk } from "../desk.ts";
import { Mark } from "../mark.tsx";
import type { Stamp } from "../sheet/sheet.ts";

export function Swatch({ desk, terrain }: { desk: Desk; terrain: Terrain }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const swatch = swatchOf(lookOf(desk.catalogue, desk.sheet.depth), terrain.code);
  useLayoutEffect(() => {
    if (canvas.current) contextOf(canvas.current, SOFTWARE_CANVAS).drawImage(swatch, 0, 0);
  }, [swatch]);
  return <canvas class="swatch" width={swatch.width} height={swatch.height} ref={canvas} />;
}

export function Likeness({ desk, stamp }: { desk: Desk; stamp: Stamp }): VNode {
  const figure = desk.catalogue.figureOf(stamp, desk.sheet);
  return figure ? <Icon figure={figure} /> : <Mark outline={symbol("unknown")} />;
}

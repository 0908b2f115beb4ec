// Small pictures of a terrain or a stamp, for buttons and lists.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { contextOf, SOFTWARE_CANVAS } from "../../map/drawing/bitmap.ts";
import { Icon } from "../../ui/widgets/icon.tsx";
import { swatchOf } from "../canvas/swatch.ts";
import { paletteOfFloor } from "../canvas/terrain-layer.ts";
import type { Terrain } from "../core/catalogue.ts";
import { symbol } from "../designer-content.ts";
import type { Editor } from "../editor/editor.ts";
import type { Stamp } from "../sheet/sheet.ts";
import { SymbolIcon } from "../widgets/symbol-icon.tsx";

export function Swatch({ editor, terrain }: { editor: Editor; terrain: Terrain }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const swatch = swatchOf(paletteOfFloor(editor.catalogue, editor.sheet), terrain.code);
  useLayoutEffect(() => {
    if (canvas.current) contextOf(canvas.current, SOFTWARE_CANVAS).drawImage(swatch, 0, 0);
  }, [swatch]);
  return (
    <div class="swatch">
      <canvas width={swatch.width} height={swatch.height} ref={canvas} />
      {terrain.figure && <Icon figure={terrain.figure} />}
    </div>
  );
}

export function StampIcon({ editor, stamp }: { editor: Editor; stamp: Stamp }): VNode {
  const figure = editor.catalogue.figureOf(stamp, editor.sheet);
  return figure ? <Icon figure={figure} /> : <SymbolIcon outline={symbol("unknown")} />;
}

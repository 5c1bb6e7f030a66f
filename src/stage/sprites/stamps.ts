import type { Sprite } from '../../art/atlas';
import { heroColour } from '../../art/heroes/heroColours';
import { INK, PALETTE } from '../../art/kit/palette';
import { scratchCanvas } from './canvas';

/** A picture at the screen's own pixel size, which can be copied there with no resampling. */
export interface Stamp {
  /** The image's own, which are slow to read. */
  readonly width: number;
  readonly height: number;
  readonly image: ImageBitmap;
  /** Its origin, in its own pixels. */
  readonly originX: number;
  readonly originY: number;
}

interface TintLook {
  readonly wash: string;
  /** Multiplying keeps the ink dark. */
  readonly blend: 'multiply' | 'source-over';
  /** Colours and widths, from the outermost in. */
  readonly outlines: readonly (readonly [string, number])[];
  /** How much of what lies under the figure shows through it. Its outlines stay solid. */
  readonly sheer?: number;
}

function edgeOf(place: number): TintLook {
  const outlines = [
    [INK, 3.6],
    [heroColour(place), 2.8],
  ] as const;
  return { wash: '#0000', blend: 'source-over', outlines, sheer: 0.2 };
}

const TINTS = {
  selected: {
    wash: '#b4ffb0',
    blend: 'multiply',
    outlines: [
      ['#14691f', 2.8],
      [PALETTE.select, 1.7],
    ],
  },
  hurt: { wash: '#ff2a1a73', blend: 'source-over', outlines: [['#ff2a1a', 1.8]] },
  struck: { wash: '#ffffff73', blend: 'source-over', outlines: [] },
  raging: { wash: '#ff8f78', blend: 'multiply', outlines: [['#ff4a1f', 1.1]] },
  aimed: {
    wash: '#ffffff33',
    blend: 'source-over',
    outlines: [
      [INK, 3],
      ['#fff', 2.2],
    ],
  },
  edge0: edgeOf(0),
  edge1: edgeOf(1),
  edge2: edgeOf(2),
  edge3: edgeOf(3),
} as const satisfies Record<string, TintLook>;

/** `solid` leaves out a picture's shadow and glow, so that it can be drawn over itself unseen. */
export type Tint = keyof typeof TINTS | 'none' | 'solid';

const EDGES: readonly Tint[] = ['edge0', 'edge1', 'edge2', 'edge3'];

/** The outline of the hero at a place in the party. */
export function edgeTintOf(place: number): Tint {
  return EDGES[place] ?? 'none';
}

const OUTLINE_ROOM = 4;
const OUTLINE_COPIES = 12;

function silhouetteOf(image: OffscreenCanvas, colour: string, sheet: number): OffscreenCanvas {
  const context = scratchCanvas(image.width, image.height, sheet);
  context.drawImage(image, 0, 0);
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = colour;
  context.fillRect(0, 0, image.width, image.height);
  return context.canvas;
}

function applyTint(
  context: OffscreenCanvasRenderingContext2D,
  look: TintLook,
  scale: number,
): void {
  const wash = silhouetteOf(context.canvas, look.wash, 1);
  const body = look.sheer && silhouetteOf(context.canvas, `rgb(0 0 0 / ${look.sheer})`, 2);
  const outlines = look.outlines.map(([colour, width], index) => ({
    image: silhouetteOf(context.canvas, colour, 3 + index),
    reach: width * scale,
  }));
  context.globalCompositeOperation = look.blend;
  context.drawImage(wash, 0, 0);
  context.globalCompositeOperation = 'destination-over';
  for (const { image, reach } of outlines.toReversed()) {
    for (let copy = 0; copy < OUTLINE_COPIES; copy += 1) {
      const angle = (copy / OUTLINE_COPIES) * 2 * Math.PI;
      // On whole pixels, each copy is several times quicker.
      context.drawImage(
        image,
        Math.round(Math.cos(angle) * reach),
        Math.round(Math.sin(angle) * reach),
      );
    }
  }
  context.globalCompositeOperation = 'destination-out';
  if (body) context.drawImage(body, 0, 0);
}

/** Each pass multiplies every pixel's opacity by itself, which only the solid ones outlast. */
function keepSolid(context: OffscreenCanvasRenderingContext2D): void {
  context.globalCompositeOperation = 'destination-in';
  for (let pass = 0; pass < 2; pass += 1) context.drawImage(context.canvas, 0, 0);
}

export function stampOf(canvas: OffscreenCanvas, originX: number, originY: number): Stamp {
  const { width, height } = canvas;
  return { image: canvas.transferToImageBitmap(), width, height, originX, originY };
}

export function cutStamp(sprite: Sprite, scale: number, facing: 1 | -1, tint: Tint): Stamp {
  const { page, source, bounds } = sprite;
  const room = tint === 'none' || tint === 'solid' ? 0 : OUTLINE_ROOM;
  const left = facing === 1 ? -bounds.x : bounds.x + bounds.width;
  const originX = Math.ceil((left + room) * scale);
  const originY = Math.ceil((room - bounds.y) * scale);
  const context = scratchCanvas(
    originX + (bounds.width - left + room) * scale,
    originY + (bounds.height + bounds.y + room) * scale,
  );
  context.imageSmoothingQuality = 'medium';
  context.setTransform(scale * facing, 0, 0, scale, originX, originY);
  const { x, y, width, height } = bounds;
  context.drawImage(page, source.x, source.y, source.width, source.height, x, y, width, height);
  context.resetTransform();
  if (tint === 'solid') keepSolid(context);
  else if (tint !== 'none') applyTint(context, TINTS[tint], scale);
  return stampOf(context.canvas, originX, originY);
}

/** `turn` is in radians, about the sprite's origin. */
export function cutTurned({ page, source, bounds }: Sprite, scale: number, turn: number): Stamp {
  const { x, y, width, height } = bounds;
  const turning = new DOMMatrix().rotate((turn * 180) / Math.PI).scale(scale);
  const corners = [x, x + width].flatMap((across) =>
    [y, y + height].map((down) => turning.transformPoint({ x: across, y: down })),
  );
  const [acrosses, downs] = [corners.map((each) => each.x), corners.map((each) => each.y)];
  const originX = Math.ceil(-Math.min(...acrosses));
  const originY = Math.ceil(-Math.min(...downs));
  const context = scratchCanvas(originX + Math.max(...acrosses), originY + Math.max(...downs));
  context.imageSmoothingQuality = 'medium';
  context.setTransform(new DOMMatrix().translate(originX, originY).multiply(turning));
  context.drawImage(page, source.x, source.y, source.width, source.height, x, y, width, height);
  return stampOf(context.canvas, originX, originY);
}

export const FONT_FAMILY = 'Jua, "Gowun Dodum"';

/** In game pixels of the screen, however far the camera stands back. */
export const SMALLEST_LABEL = 12;

export interface LabelStyle {
  readonly size: number;
  readonly colour: string;
}

/** Outlined words about their centre. */
export function cutLabel(text: string, { size, colour }: LabelStyle, scale: number): Stamp {
  const font = `${size * scale}px ${FONT_FAMILY}`;
  const outline = 4 * scale;
  const context = scratchCanvas(1, 1);
  context.font = font;
  const originX = Math.ceil((context.measureText(text).width + outline) / 2);
  const originY = Math.ceil((size * scale + outline) / 2) + 1;
  // Resizing a canvas resets its font.
  Object.assign(context.canvas, { width: 2 * originX, height: 2 * originY });
  context.font = font;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = outline;
  context.strokeStyle = INK;
  context.fillStyle = colour;
  context.strokeText(text, originX, originY + scale);
  context.fillText(text, originX, originY + scale);
  return stampOf(context.canvas, originX, originY);
}

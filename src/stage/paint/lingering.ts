import { FAMILY_TONES, familyOf, type Tones } from '../../art/effects/families';
import { INK } from '../../art/kit/palette';
import type { SceneLingering } from '../../scene/field';
import { spanOf, strokeLayers, traceStar } from './footprints';
import type { Frame } from './frame';

const FADE_TICKS = 6;
const TURN = 2 * Math.PI;

/** Each draws round the origin. `ticks` turns it. */
type Draw = (
  context: CanvasRenderingContext2D,
  radius: number,
  tones: Tones,
  ticks: number,
) => void;

const ward: Draw = (context, radius, { edge, body }, ticks) => {
  context.beginPath();
  context.arc(0, 0, radius, 0, TURN);
  context.fillStyle = `${body}4d`;
  context.fill();
  strokeLayers(context, [edge, 7], [body, 4], ['#fff', 1.5]);
  context.rotate(ticks / 90);
  for (let half = 0; half < 2; half += 1) {
    traceStar(context, 2, radius - 6, radius - 6);
    strokeLayers(context, [`${edge}99`, 4.5], ['#ffffffcc', 2]);
    context.rotate(TURN / 8);
  }
};

const cloud: Draw = (context, radius, { edge, body }, ticks) => {
  const billows = 11;
  for (const [colour, share, way] of [
    [`${edge}80`, 1, 1],
    [`${body}8c`, 0.78, -1],
  ] as const) {
    context.beginPath();
    context.arc(0, 0, radius * share * 0.8, 0, TURN);
    for (let billow = 0; billow < billows; billow += 1) {
      const turn = (billow * TURN) / billows + (way * ticks) / 70;
      const size = radius * share * (0.24 + 0.04 * Math.sin(ticks / 8 + billow * 2));
      const out = radius * share * 0.76;
      context.moveTo(Math.cos(turn) * out + size, Math.sin(turn) * out);
      context.arc(Math.cos(turn) * out, Math.sin(turn) * out, size, 0, TURN);
    }
    context.fillStyle = colour;
    context.fill();
  }
};

const trap: Draw = (context, radius, { edge, body }) => {
  context.beginPath();
  context.arc(0, 0, radius, 0, TURN);
  context.fillStyle = `${edge}26`;
  context.fill();
  context.setLineDash([8, 10]);
  strokeLayers(context, [edge, 5], [body, 2.5]);
  context.setLineDash([]);
  context.scale(1, 0.7);
  context.beginPath();
  context.arc(0, 0, 24, 0, TURN);
  context.fillStyle = '#dfe6ee';
  context.fill();
  strokeLayers(context, [INK, 9], ['#8793a3', 4.5]);
  traceStar(context, 9, 22, 12);
  context.fillStyle = INK;
  context.fill();
  context.beginPath();
  context.arc(0, 0, 7, 0, TURN);
  context.fillStyle = body;
  context.fill();
};

const DRAW: Readonly<Record<SceneLingering['kind'], Draw>> = { ward, cloud, trap };

/** The wards, clouds and traps that cards have left, each in its card's tones. */
export function paintLingering({ brush, scene, clock }: Frame): void {
  const { lingering } = scene.state;
  if (!lingering) return;
  for (const { kind, cardId, footprint, ticksLeft } of lingering) {
    const { x, y, radius } = spanOf(footprint);
    const tones = FAMILY_TONES[familyOf({ kind: 'card', id: cardId }) ?? 'rally'];
    brush.inWorld((context) => {
      context.globalAlpha = Math.min(1, ticksLeft / FADE_TICKS);
      context.translate(x, y);
      DRAW[kind](context, radius, tones, clock.loopTicks);
    });
  }
}

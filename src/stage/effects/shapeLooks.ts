import { sliver } from '../../art/effects/effectShapes';
import type { Tones } from '../../art/effects/families';
import type { Pixel } from '../../play/battle/camera';
import { alignWith, strokeLayers, tracePatch, traceStar, type Span } from '../paint/footprints';
import type { Patch } from '../../rules/battle/shapes/footprint';
import { easeOut, fadeLate, type Look } from './particles';

/** The share of its life in which a shape opens to its full size. */
const OPENING = 0.3;
const TEETH = 7;

/** Draws once in each of the three tones, each a smaller `girth` than the last. */
function inTones(
  span: Span,
  { edge, body }: Tones,
  draw: (context: CanvasRenderingContext2D, girth: number, grown: number, share: number) => void,
): Look {
  return (brush, _x, _y, share) => {
    fadeLate(brush, share);
    brush.inWorld((context) => {
      alignWith(context, span);
      [edge, body, '#fff'].forEach((tone, layer) => {
        context.fillStyle = tone;
        context.strokeStyle = tone;
        draw(context, [1, 0.84, 0.45][layer] ?? 1, easeOut(Math.min(1, share / OPENING)), share);
      });
    });
  };
}

/** A jagged fan that bursts from its point, and then empties from there. */
export function fan(span: Span, tones: Tones): Look {
  return inTones(span, tones, (context, girth, grown, share) => {
    const length = span.length * grown * (0.7 + 0.3 * girth);
    const half = span.radius * grown * girth;
    context.beginPath();
    context.moveTo(length * (share ** 3 * 0.8 + (1 - girth) * 0.2), 0);
    for (let corner = 0; corner <= 2 * TEETH; corner += 1) {
      context.lineTo(length * (corner % 2 === 0 ? 1.04 : 0.84), half * (corner / TEETH - 1));
    }
    context.fill();
  });
}

/** A lance of light along a line, which thins as its tail catches up. */
export function lance(span: Span, tones: Tones): Look {
  return inTones(span, tones, (context, girth, grown, share) => {
    const half = span.radius * girth * (1.1 - share);
    const [tail, head] = [span.length * share ** 3, (span.length + span.radius) * grown];
    context.fill(new Path2D(sliver(tail, head, half)));
    for (const side of [-1, 1]) {
      context.translate(0, side * span.radius);
      context.fill(new Path2D(sliver(tail + (head - tail) * 0.3, head * 0.85, half * 0.16)));
      context.translate(0, -side * span.radius);
    }
  });
}

/** A spiked burst that opens into a ring. With `isInward` it closes instead. */
export function blast(span: Span, tones: Tones, isInward = false): Look {
  const tips = Math.max(8, Math.round(span.radius / 7));
  return inTones(span, tones, (context, girth, grown, share) => {
    const radius = span.radius * (isInward ? 1 - 0.8 * easeOut(share) : grown);
    const middle = radius * (0.25 + 0.6 * easeOut(share));
    const thickness = (radius - middle) * girth;
    const inner = (radius + middle - thickness) / 2;
    traceStar(context, tips, inner + thickness * 1.25, inner + thickness * 0.55);
    context.moveTo(inner, 0);
    context.arc(0, 0, inner, 0, 2 * Math.PI, true);
    context.fill('evenodd');
  });
}

/** A smooth ring that swells, for what helps rather than harms. */
export function halo(span: Span, tones: Tones): Look {
  return inTones(span, tones, (context, girth, grown, share) => {
    context.lineWidth = 20 * girth ** 2 * (1 - share);
    for (const size of [1, 0.6]) {
      context.beginPath();
      context.arc(0, 0, span.radius * grown * size, 0, 2 * Math.PI);
      context.stroke();
    }
  });
}

/** A crooked bolt that runs from each point to the next. */
export function bolt(points: readonly Pixel[], { edge, body }: Tones): Look {
  return (brush, _x, _y, share) =>
    brush.inWorld((context) => {
      const reached = Math.ceil(Math.min(1, share / OPENING) * points.length);
      const flicker = Math.floor(share * 6) % 2 === 0 ? 1 : -1;
      context.beginPath();
      points.slice(0, reached).forEach((to, index) => {
        const from = points[index - 1] ?? to;
        const [across, down] = [to.x - from.x, to.y - from.y];
        for (const [along, aside] of [
          [0.3, 0.14],
          [0.5, -0.1],
          [0.75, 0.12],
          [1, 0],
        ] as const) {
          const kink = aside * flicker;
          context.lineTo(
            from.x + across * along - down * kink,
            from.y + down * along + across * kink,
          );
        }
      });
      const width = 15 * (1 - share * share);
      strokeLayers(context, [edge, width], [body, width * 0.65], ['#fff', width * 0.25]);
    });
}

/** The patch itself, which only fades: the whole of an effect under reduced motion. */
export function stain(form: Patch['form'], span: Span, { edge, body }: Tones): Look {
  return (brush, _x, _y, share) => {
    brush.context.globalAlpha = 1 - share;
    brush.inWorld((context) => {
      alignWith(context, span);
      tracePatch(context, form, span);
      context.fillStyle = `${body}80`;
      context.fill();
      strokeLayers(context, [edge, 3]);
    });
  };
}

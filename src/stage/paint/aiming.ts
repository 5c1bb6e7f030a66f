import { PALETTE } from '../../art/kit/palette';
import { blockadeArt, rallyFlagArt, signpostArt } from '../../art/props/structures';
import { pixelCentre } from '../../art/terrain/fieldLayout';
import type { AimPreview } from '../../play/battle/aimPreview';
import { TILE_PIXELS } from '../../rules/core/geometry';
import type { Brush } from '../sprites/brush';
import { paintDisc } from './areas';
import { DANGER } from './warnings';

/** The ground that the card or skill in hand would cover. */
export function paintAimedGround(brush: Brush, { isAllowed, disc, square }: AimPreview): void {
  const colour = isAllowed ? PALETTE.gold : DANGER;
  if (disc) paintDisc(brush, disc.centre, disc.radius, colour);
  if (!square) return;
  const side = (square.right - square.left + 1) * TILE_PIXELS;
  brush.inWorld((context) => {
    context.beginPath();
    context.rect(square.left * TILE_PIXELS, square.top * TILE_PIXELS, side, side);
    context.fillStyle = `${colour}2e`;
    context.fill();
    context.strokeStyle = colour;
    context.lineWidth = 2;
    context.stroke();
  });
}

/** Ghosts of whatever it would set down. */
export function paintAimedGhosts(brush: Brush, { isAllowed, blockade, planted }: AimPreview): void {
  const tint = isAllowed ? 'none' : 'hurt';
  brush.context.globalAlpha = 0.8;
  for (const tile of blockade ?? []) brush.sprite(blockadeArt(), ...pixelCentre(tile), 1, tint);
  if (planted) {
    const drawing = planted.kind === 'rally' ? rallyFlagArt() : signpostArt();
    brush.sprite(drawing, planted.at.x, planted.at.y, 1, tint);
  }
  brush.context.globalAlpha = 1;
}

import bleedingWound from 'virtual:glyph/bleeding-wound';
import deathSkull from 'virtual:glyph/death-skull';
import flyingFlag from 'virtual:glyph/flying-flag';
import gladius from 'virtual:glyph/gladius';
import positionMarker from 'virtual:glyph/position-marker';
import powerLightning from 'virtual:glyph/power-lightning';
import roundStar from 'virtual:glyph/round-star';
import shield from 'virtual:glyph/shield';
import { byStatus, STATUS_RULES, type Status } from '../../rules/effects/statuses';
import type { CardKind } from '../../rules/effects/vocabulary';
import type { Drawing } from '../kit/drawing';
import { glyph } from '../kit/glyph';
import { drawIcon } from '../kit/namedGlyphs';

/** A kind is told by its emblem as well as by the colour of its frame. */
export const KIND_EMBLEMS: Readonly<Record<CardKind, Drawing>> = {
  attack: glyph(gladius),
  skill: glyph(shield),
  power: glyph(roundStar),
  stance: glyph(flyingFlag),
  instant: glyph(powerLightning),
  rule: glyph(positionMarker),
  wound: glyph(bleedingWound),
  curse: glyph(deathSkull),
};

export const STATUS_EMBLEMS: Readonly<Record<Status, Drawing>> = byStatus((status) =>
  drawIcon(STATUS_RULES[status].art),
);

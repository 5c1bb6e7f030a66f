import biceps from 'virtual:glyph/biceps';
import brokenBone from 'virtual:glyph/broken-bone';
import brokenShield from 'virtual:glyph/broken-shield';
import bullseye from 'virtual:glyph/bullseye';
import dodging from 'virtual:glyph/dodging';
import drop from 'virtual:glyph/drop';
import flyingFlag from 'virtual:glyph/flying-flag';
import gladius from 'virtual:glyph/gladius';
import positionMarker from 'virtual:glyph/position-marker';
import powerLightning from 'virtual:glyph/power-lightning';
import roundStar from 'virtual:glyph/round-star';
import shield from 'virtual:glyph/shield';
import thornyVine from 'virtual:glyph/thorny-vine';
import type { Status } from '../../rules/effects/statuses';
import type { CardKind } from '../../rules/effects/vocabulary';
import type { Drawing } from '../kit/drawing';
import { glyph } from '../kit/glyph';

/** A kind is told by its emblem as well as by the colour of its frame. */
export const KIND_EMBLEMS: Readonly<Record<CardKind, Drawing>> = {
  attack: glyph(gladius),
  skill: glyph(shield),
  power: glyph(roundStar),
  stance: glyph(flyingFlag),
  instant: glyph(powerLightning),
  rule: glyph(positionMarker),
};

export const STATUS_EMBLEMS: Readonly<Record<Status, Drawing>> = {
  poison: glyph(drop, '#8dde4a'),
  weak: glyph(brokenBone, '#c9d3e0'),
  vulnerable: glyph(brokenShield, '#ff8fa8'),
  strength: glyph(biceps, '#ff8a4a'),
  thorns: glyph(thornyVine, '#b5e06a'),
  dodge: glyph(dodging, '#8fe6ff'),
  focus: glyph(bullseye, '#ffd84a'),
};

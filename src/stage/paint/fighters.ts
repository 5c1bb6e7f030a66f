import { heroRingArt, ringArt, shadowArt } from '../../art/effects/fieldMarks';
import type { Figure } from '../../art/figure';
import { heroColour } from '../../art/heroes/heroColours';
import type { Drawing } from '../../art/kit/drawing';
import { PALETTE } from '../../art/kit/palette';
import { CORPSE_TICKS } from '../../rules/battle/actors/enemies';
import { clamp } from '../../rules/core/geometry';
import type { SceneFighter, SceneHero } from '../../scene/fieldUnits';
import type { Spot } from '../fieldClock';
import { bakeFigure } from '../sprites/fieldArt';
import { figureOf } from '../sprites/looks';
import { bakedSprite } from '../sprites/spriteStore';
import type { Tint } from '../sprites/stamps';
import { STOREYS, type DepthList, type Storey } from './depthList';
import { isInThrong, isSelected, type Frame } from './frame';
import { fallingPoseOf, poseOf } from './pose';

const HURT_TICKS = 5;
const FLASH_TICKS = 2;
const FADE_TICKS = 10;
/** Bodies go before the rules let go of them, to keep a crowd readable. */
const BODY_TICKS = CORPSE_TICKS / 2 + FADE_TICKS;
const RING_MARGIN = 8;

const shadows = new Map<Figure, Drawing>();

function shadowOf(figure: Figure): Drawing {
  const known = shadows.get(figure);
  if (known) return known;
  const shadow = shadowArt(figure.footRadius);
  shadows.set(figure, shadow);
  return shadow;
}

export function tintOf(frame: Frame, unit: SceneFighter): Tint {
  // A hit from a card played while paused is still in the future, and must not show until then.
  const sinceHurt = unit.hurtAt > frame.clock.now ? Infinity : frame.clock.ticksSince(unit.hurtAt);
  if (frame.aimedIds.size > 0 && frame.aimedIds.has(unit.id)) return 'aimed';
  if (unit.kind === 'hero') {
    if (sinceHurt < HURT_TICKS) return 'hurt';
    return isSelected(frame, unit.id) ? 'selected' : 'none';
  }
  if (frame.jolts.isFlashing(unit.id)) return 'struck';
  // A boss is hit so often that it would strobe.
  if (sinceHurt < FLASH_TICKS && !frame.scene.isBoss(unit)) return 'struck';
  return unit.kind === 'enemy' && unit.rageSeconds > 0 ? 'raging' : 'none';
}

function opacityOf({ scene, clock }: Frame, unit: SceneFighter): number {
  if (unit.kind === 'hero') return 1;
  if (unit.kind === 'enemy' && scene.isUnseen?.(unit)) return 0;
  if (unit.hp > 0) {
    const isEmerging = unit.kind === 'enemy' && !unit.summoned;
    return isEmerging ? Math.min(1, (clock.ticksSince(unit.spawnedAt) + 1) / FADE_TICKS) : 1;
  }
  const gotAway = unit.kind === 'enemy' && unit.reachedBase && !scene.hasWagon;
  return gotAway ? 0 : clamp((BODY_TICKS - clock.ticksSince(unit.diedAt)) / FADE_TICKS, 0, 1);
}

function storeyOf({ scene }: Frame, unit: SceneFighter): Storey {
  if (unit.hp === 0) return unit.kind === 'hero' ? STOREYS.standing : STOREYS.fallen;
  return unit.kind === 'enemy' && scene.isFlying(unit) ? STOREYS.flying : STOREYS.standing;
}

/** A boss whose death ends the battle takes its time over it, and its body stays. */
function isFallingBoss({ scene }: Frame, unit: SceneFighter): boolean {
  return unit.hp === 0 && scene.isBoss(unit) && scene.bossFight?.()?.bossId === unit.id;
}

/** Where it is drawn, knock and all. The next call reuses the object. */
export function placeOfFighter({ clock, jolts }: Frame, unit: SceneFighter): Spot {
  const at = clock.placeOf(unit);
  if (jolts.isKnocking) at.x += jolts.offsetOf(unit.id);
  return at;
}

/** Draws a unit's shadow at once, and queues the unit. */
function placeFighter(frame: Frame, list: DepthList, unit: SceneFighter): void {
  const { brush, clock } = frame;
  const figure = figureOf(unit);
  const isFalling = isFallingBoss(frame, unit);
  const pose = isFalling ? fallingPoseOf(unit, figure, clock) : poseOf(unit, figure, clock);
  const opacity = isFalling ? 1 : opacityOf(frame, unit);
  if (!pose || opacity === 0) return;
  if (!bakedSprite(pose)) void bakeFigure(figure);
  const at = placeOfFighter(frame, unit);
  const standsApart = !isInThrong(frame, unit);
  if (opacity === 1 && standsApart) brush.sprite(shadowOf(figure), at.x, at.y);
  if (unit.kind !== 'hero' && isSelected(frame, unit.id)) {
    brush.sprite(ringArt('red', figure.footRadius + RING_MARGIN), at.x, at.y);
  }
  const entry = list.take(pose);
  entry.x = at.x;
  entry.y = at.y;
  entry.storey = isFalling ? STOREYS.flying : storeyOf(frame, unit);
  entry.facing = unit.facing;
  entry.tint = tintOf(frame, unit);
  entry.opacity = opacity;
  entry.isCovered = standsApart;
}

/** In the colour that its portrait and its cards share. The selected hero's is green instead. */
function paintHeroRing(frame: Frame, hero: SceneHero, colour: string): void {
  const isChosen = isSelected(frame, hero.id);
  if (hero.hp === 0 && !isChosen) return;
  const { x, y } = frame.clock.placeOf(hero);
  frame.brush.sprite(heroRingArt(isChosen ? PALETTE.select : colour), x, y);
}

export function placeFighters(frame: Frame, list: DepthList): void {
  const { enemies, soldiers, heroes } = frame.scene.state;
  for (const enemy of enemies) placeFighter(frame, list, enemy);
  for (const soldier of soldiers) placeFighter(frame, list, soldier);
  heroes.forEach((hero, place) => {
    paintHeroRing(frame, hero, heroColour(place));
    placeFighter(frame, list, hero);
  });
}

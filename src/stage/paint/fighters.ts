import { heroRingArt, ringArt, shadowArt } from '../../art/effects/fieldMarks';
import type { Figure } from '../../art/figure';
import { heroColour } from '../../art/heroes/heroColours';
import type { Drawing } from '../../art/kit/drawing';
import { CORPSE_TICKS } from '../../rules/battle/actors/enemies';
import { clamp } from '../../rules/core/geometry';
import type { SceneFighter, SceneHero } from '../../scene/fieldUnits';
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
const SHOW_THROUGH = 0.55;

const shadows = new Map<Figure, Drawing>();

function shadowOf(figure: Figure): Drawing {
  const known = shadows.get(figure);
  if (known) return known;
  const shadow = shadowArt(figure.footRadius);
  shadows.set(figure, shadow);
  return shadow;
}

function tintOf(frame: Frame, unit: SceneFighter): Tint {
  // A hit from a card played while paused is still in the future, and must not show until then.
  const sinceHurt = unit.hurtAt > frame.clock.now ? Infinity : frame.clock.ticksSince(unit.hurtAt);
  if (frame.aimedIds.size > 0 && frame.aimedIds.has(unit.id)) return 'aimed';
  if (unit.kind === 'hero') {
    if (sinceHurt < HURT_TICKS) return 'hurt';
    return isSelected(frame, unit.id) ? 'selected' : 'none';
  }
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

/** Draws a unit's shadow at once, and queues the unit. */
function placeFighter(frame: Frame, list: DepthList, unit: SceneFighter): void {
  const { brush, clock } = frame;
  const figure = figureOf(unit);
  const isFalling = isFallingBoss(frame, unit);
  const pose = isFalling ? fallingPoseOf(unit, figure, clock) : poseOf(unit, figure, clock);
  const opacity = isFalling ? 1 : opacityOf(frame, unit);
  if (!pose || opacity === 0) return;
  if (!bakedSprite(pose)) void bakeFigure(figure);
  const at = clock.placeOf(unit);
  const standsApart = !isInThrong(frame, unit);
  if (opacity === 1 && standsApart) brush.sprite(shadowOf(figure), at.x, at.y);
  if (isSelected(frame, unit.id)) {
    const kind = unit.kind === 'hero' ? 'green' : 'red';
    brush.sprite(ringArt(kind, figure.footRadius + RING_MARGIN), at.x, at.y);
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
  if (hero.hp === 0 || isSelected(frame, hero.id)) return;
  const { x, y } = frame.clock.placeOf(hero);
  frame.brush.sprite(heroRingArt(colour), x, y);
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

/** Drawn again over the crowd, which changes nothing unless the hero is hidden. */
export function paintThroughCrowd(frame: Frame, hero: SceneHero): void {
  const { brush, clock } = frame;
  const pose = poseOf(hero, figureOf(hero), clock);
  if (!pose) return;
  const { x, y } = clock.placeOf(hero);
  brush.context.globalAlpha = SHOW_THROUGH;
  brush.sprite(pose, x, y, hero.facing, tintOf(frame, hero));
  brush.context.globalAlpha = 1;
}

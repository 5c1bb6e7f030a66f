import { boulderArt, CHAIN_HEIGHT, CHAIN_PITCH, chainLinkArt } from '../../art/effects/gripArt';
import { powerArt } from '../../art/enemies/powerArt';
import type { Drawing } from '../../art/kit/drawing';
import { INK } from '../../art/kit/palette';
import { towerArt } from '../../art/towers/towerArt';
import { pixelOf, type Pixel } from '../../play/battle/camera';
import { TICKS_PER_SECOND } from '../../rules/battle/clock';
import { clamp } from '../../rules/core/geometry';
import type { SceneBossFight, SceneGrip } from '../../scene/bossFight';
import type { Translator } from '../../text/translator';
import { figureOf } from '../sprites/looks';
import { strokeLayers } from './footprints';
import type { Frame } from './frame';
import { paintPlaque } from './plaque';
import { DANGER } from './warnings';

const TOSS_HEIGHT = 110;
/** In radians. A thrown tower turns once and a bit, and lands on its side. */
const TOSS_TURN = 2 * Math.PI + 1.25;
const WAGON_HITCH = { x: 34, y: -12 };
/** The share of its height at which a boss holds the chain. */
const FIST_SHARE = 0.42;
/** The chain flies out over the last of its warning. */
const CAST_TICKS = 14;
const WEAK_LINK_GAP = 22;
const ARROW_PITCH = 34;
const SIGN_RISE = 78;
const SIGN_GAP = 24;
const BADGE_SIZE = 26;

function placeOfUnit({ scene, clock }: Frame, unitId: number | null): Pixel | undefined {
  const unit = unitId === null ? undefined : scene.units.get(unitId);
  if (!unit) return undefined;
  const { x, y } = clock.placeOf(unit);
  return { x, y };
}

function heightOf({ scene }: Frame, unitId: number | null): number | undefined {
  const unit = unitId === null ? undefined : scene.units.get(unitId);
  return unit?.kind === 'enemy' || unit?.kind === 'hero' ? figureOf(unit).height : undefined;
}

function thrownArtOf({ scene }: Frame, { victimId }: SceneGrip): Drawing {
  const tower = scene.state.towers.find(({ id }) => id === victimId);
  return tower ? towerArt(tower.defId) : boulderArt();
}

function paintThrown(frame: Frame, grip: SceneGrip): void {
  if (!grip.journey) return;
  const share = clamp((grip.heldTicks - 1 + frame.clock.alpha) / grip.journeyTicks, 0, 1);
  const from = pixelOf(grip.journey.from);
  const to = pixelOf(grip.journey.to);
  const x = from.x + (to.x - from.x) * share;
  const y = from.y + (to.y - from.y) * share - TOSS_HEIGHT * 4 * share * (1 - share);
  frame.brush.transformed(
    thrownArtOf(frame, grip),
    x - 26 * share,
    y - 10 * share,
    1,
    TOSS_TURN * share,
  );
}

/** Links from one point toward another, stopping `short` of it. */
function paintLinks({ brush }: Frame, from: Pixel, to: Pixel, short: number): void {
  const turn = Math.atan2(to.y - from.y, to.x - from.x);
  const length = Math.hypot(to.x - from.x, to.y - from.y) - short;
  for (let along = length - CHAIN_PITCH / 2; along > -CHAIN_PITCH / 2; along -= CHAIN_PITCH) {
    const x = from.x + along * Math.cos(turn);
    brush.transformed(chainLinkArt(), x, from.y + along * Math.sin(turn), 1, turn);
  }
}

/** Those who hack at an anchor would otherwise hide it. */
function paintOverCrowd({ scene, brush }: Frame, unitId: number | null, at: Pixel): void {
  const unit = unitId === null ? undefined : scene.units.get(unitId);
  const pose = unit?.kind === 'enemy' && figureOf(unit).frames.idle[0];
  if (pose) brush.sprite(pose, at.x, at.y);
}

function paintChain(frame: Frame, bossId: number, grip: SceneGrip): void {
  const boss = placeOfUnit(frame, bossId);
  const wagon = placeOfUnit(frame, frame.scene.state.base.id);
  if (!boss || !wagon || grip.ticksToBite > CAST_TICKS) return;
  const fist = { x: boss.x - 30, y: boss.y - (heightOf(frame, bossId) ?? 0) * FIST_SHARE };
  const hitch = { x: wagon.x + WAGON_HITCH.x, y: wagon.y + WAGON_HITCH.y };
  const link = placeOfUnit(frame, grip.anchorId);
  if (link) {
    const weak = { x: link.x, y: link.y - CHAIN_HEIGHT };
    paintLinks(frame, hitch, weak, WEAK_LINK_GAP);
    paintLinks(frame, fist, weak, WEAK_LINK_GAP);
    paintOverCrowd(frame, grip.anchorId, link);
    return;
  }
  const length = Math.hypot(hitch.x - fist.x, hitch.y - fist.y);
  paintLinks(frame, fist, hitch, (length * grip.ticksToBite) / CAST_TICKS);
}

/** Arrows that run along the ground from the wagon to the chasm. */
function paintDrag(frame: Frame, brink: Pixel): void {
  const wagon = frame.clock.placeOf(frame.scene.state.base);
  const first = wagon.x + 60 + (frame.clock.loopTicks % ARROW_PITCH);
  frame.brush.inWorld((context) => {
    context.beginPath();
    for (let x = first; x < brink.x + 70; x += ARROW_PITCH) {
      context.moveTo(x, brink.y + 12);
      context.lineTo(x + 10, brink.y + 22);
      context.lineTo(x, brink.y + 32);
    }
    strokeLayers(context, [`${INK}99`, 8], ['#ff8f78', 4.5]);
  });
}

function isInTheAir(grip: SceneGrip): boolean {
  return grip.heldTicks < grip.journeyTicks;
}

/** What a grip puts on the ground, under everyone. */
export function paintGripBelow(frame: Frame, { grip }: SceneBossFight): void {
  if (grip?.kind === 'chain' && grip.journey) paintDrag(frame, pixelOf(grip.journey.to));
  if (grip?.kind === 'toss' && !isInTheAir(grip)) paintThrown(frame, grip);
}

export function paintGripAbove(frame: Frame, { grip, bossId }: SceneBossFight): void {
  if (grip?.kind === 'chain') paintChain(frame, bossId, grip);
  const cocoon = grip?.kind === 'cocoon' && placeOfUnit(frame, grip.anchorId);
  if (grip && cocoon) paintOverCrowd(frame, grip.anchorId, cocoon);
  if (grip?.kind === 'toss' && isInTheAir(grip)) paintThrown(frame, grip);
}

/** A hero who is routed or empty-handed wears the power's badge. */
function paintVictim(frame: Frame, { kind, victimId, powerId }: SceneGrip): void {
  const at = (kind === 'rout' || kind === 'disarm') && placeOfUnit(frame, victimId);
  if (!at) return;
  const badge = powerArt(powerId);
  const bob = 2 * Math.sin(frame.clock.loopTicks / 4);
  frame.brush.transformed(badge, at.x + 22, at.y - 26 + bob, BADGE_SIZE / badge.bounds.width);
}

/** Says what to do, over the place where it is to be done. Thorns say it on their cards. */
export function paintGripSigns(
  frame: Frame,
  { grip, bossId }: SceneBossFight,
  text: Translator,
): void {
  if (!grip || grip.kind === 'thorns') return;
  // The sign would hide a tower in flight.
  if (grip.kind === 'toss' && grip.journey && isInTheAir(grip)) return;
  paintVictim(frame, grip);
  const isOnBoss = grip.kind === 'gulp' && !grip.journey;
  const bearerId = isOnBoss ? bossId : (grip.anchorId ?? grip.victimId);
  const { x, y } = placeOfUnit(frame, bearerId) ?? pixelOf(grip.spot);
  const height = heightOf(frame, bearerId);
  const rise = height === undefined ? SIGN_RISE : height + SIGN_GAP;
  const colour = grip.ticksToBite > 0 ? DANGER : '#ffc531';
  paintPlaque(
    frame,
    { words: text.phrase(grip.call), colour, left: grip.left },
    { x, y: y - rise },
  );
  if (grip.kind !== 'chain' || !grip.journey) return;
  const seconds = Math.ceil((grip.journeyTicks - grip.heldTicks) / TICKS_PER_SECOND);
  const brink = pixelOf(grip.journey.to);
  const words = text.t('grip.chain.countdown', { seconds });
  paintPlaque(frame, { words, colour: DANGER }, { x: brink.x + 110, y: brink.y + 52 });
}

import { STUN_FRAMES, stunStarsArt } from '../../art/effects/effectArt';
import { BADGES, MARKS } from '../../art/effects/fieldMarks';
import type { Drawing } from '../../art/kit/drawing';
import { INK, PALETTE } from '../../art/kit/palette';
import type { Battle } from '../../rules/battle/battle';
import { isBoss, isStunned } from '../../rules/battle/combat/qualities';
import type { Body, Buff } from '../../rules/battle/units';
import { toPixels } from '../../rules/core/geometry';
import { BLOCK_COLOUR, type BarLook } from '../sprites/bars';
import type { Brush } from '../sprites/brush';
import { figureOf, mutationBadge, type Fighter } from '../sprites/looks';
import { hasWagon, isInThrong, type Frame } from './frame';

const GREEN = '#6fdc3c';
const RED = '#f0483a';

const BARS = {
  hero: { width: 30, height: 4, colour: GREEN },
  soldier: { width: 18, height: 2, colour: GREEN },
  enemy: { width: 22, height: 3, colour: RED },
  boss: { width: 76, height: 7, colour: RED },
  wagon: { width: 92, height: 9, colour: GREEN },
  failingWagon: { width: 92, height: 9, colour: RED },
  blockade: { width: 30, height: 3, colour: PALETTE.gold },
} satisfies Record<string, BarLook>;

const WAGON_NUMBER = { size: 17, colour: '#fff' };
const WAGON_BAR_RISE = 64;
const BAR_GAP = 8;
const BADGE_STEP = 11;
const STUN_PACE = 3;
const TOWER_STARS_RISE = 56;

/** Block lies over the bar's left end, as long as the HP that it is worth. */
function blockLength({ block, maxHp }: Body, { width }: BarLook): number {
  return block === 0 ? 0 : Math.max(3, Math.min(1, block / maxHp) * width);
}

/** Plain rectangles, which are quicker to draw than any picture. */
function smallBar(brush: Brush, body: Body, look: BarLook, x: number, top: number): void {
  const { context } = brush;
  const { width, height, colour } = look;
  const left = x - width / 2;
  context.fillStyle = INK;
  brush.rectangle(left - 1, top - 1, width + 2, height + 2);
  context.fillStyle = colour;
  brush.rectangle(left, top, Math.max(1, (width * body.hp) / body.maxHp), height);
  if (body.block === 0) return;
  context.fillStyle = BLOCK_COLOUR;
  brush.rectangle(left, top - 1, blockLength(body, look), height);
}

function roundedBar(brush: Brush, body: Body, look: BarLook, x: number, top: number): void {
  brush.roundedBar(look, (look.width * body.hp) / body.maxHp, blockLength(body, look), x, top);
}

/** Reused, since this is asked of every unit in every frame. */
const badges: Drawing[] = [];

const isHex = ({ modifiers }: Buff): boolean => (modifiers.damageTaken ?? 0) > 0;
const isHindrance = ({ modifiers }: Buff): boolean => (modifiers.moveSpeed ?? 0) < 0;

/** Returns how many of `badges` it has filled in. */
function gatherBadges(frame: Frame, unit: Fighter): number {
  const { statuses, buffs } = unit;
  let count = 0;
  if (unit.kind === 'hero' && unit.stance) badges[count++] = BADGES.stance;
  if (unit.kind === 'enemy' && !isInThrong(frame, unit)) {
    for (const id of unit.mutations) badges[count++] = mutationBadge(id);
  }
  if (statuses.poison > 0) badges[count++] = BADGES.poison;
  if (statuses.weak > 0) badges[count++] = BADGES.weak;
  if (statuses.vulnerable > 0 || buffs.some(isHex)) badges[count++] = BADGES.vulnerable;
  if (buffs.some(isHindrance)) badges[count++] = BADGES.slow;
  return count;
}

/** Returns whether there was a bar to draw. */
function paintBar({ brush, battle }: Frame, unit: Fighter, x: number, top: number): boolean {
  if (unit.kind === 'hero') {
    roundedBar(brush, unit, BARS.hero, x, top);
  } else if (isBoss(battle, unit)) {
    roundedBar(brush, unit, BARS.boss, x + 6, top - 3);
    brush.sprite(MARKS.skull, x - BARS.boss.width / 2 - 2, top);
  } else if (unit.hp < unit.maxHp || unit.block > 0) {
    smallBar(brush, unit, BARS[unit.kind], x, top);
  } else {
    return false;
  }
  return true;
}

/** The bar, badges and stars over a unit's head. */
function paintOverhead(frame: Frame, unit: Fighter): void {
  const { brush, battle, clock } = frame;
  const isDown = unit.hp === 0;
  if (isDown && unit.kind !== 'hero') return;
  const { height } = figureOf(unit);
  const x = clock.xOf(unit);
  const crown = clock.yOf(unit) - (isDown ? height / 2 : height);
  const hasBar = paintBar(frame, unit, x, crown - BAR_GAP);
  if (isDown) return;
  const count = gatherBadges(frame, unit);
  const y = crown - BAR_GAP - (hasBar ? 8 : -2) - (unit.block > 0 ? 3 : 0);
  for (let index = 0; index < count; index += 1) {
    const badge = badges[index];
    if (badge) brush.sprite(badge, x + (index - (count - 1) / 2) * BADGE_STEP, y);
  }
  if (isStunned(battle, unit)) {
    brush.sprite(stunStarsArt(Math.floor(clock.loopTicks / STUN_PACE) % STUN_FRAMES), x, crown + 3);
  }
}

export function wagonWordsOf({ state: { base } }: Battle): string {
  return `${base.hp} / ${base.maxHp}`;
}

function paintStructureBars({ brush, battle, clock }: Frame, wagonWords: string): void {
  for (const tower of battle.state.towers) {
    if (!isStunned(battle, tower)) continue;
    const stars = stunStarsArt(Math.floor(clock.loopTicks / STUN_PACE) % STUN_FRAMES);
    brush.sprite(stars, toPixels(tower.x), toPixels(tower.y) - TOWER_STARS_RISE);
  }
  const { base, blockades } = battle.state;
  for (const blockade of blockades) {
    const top = toPixels(blockade.y) - 34;
    smallBar(brush, blockade, BARS.blockade, toPixels(blockade.x), top);
  }
  if (!hasWagon(battle)) return;
  const x = toPixels(base.x);
  const top = toPixels(base.y) - WAGON_BAR_RISE;
  const isFailing = base.hp * 3 <= base.maxHp;
  roundedBar(brush, base, isFailing ? BARS.failingWagon : BARS.wagon, x, top);
  brush.label(wagonWords, WAGON_NUMBER, x, top - 12);
}

/** The bars that matter most are drawn last, so that a crowd's never cover them. */
export function paintOverheads(frame: Frame, wagonWords: string): void {
  const { battle } = frame;
  const { enemies, soldiers, heroes } = battle.state;
  let hasBoss = false;
  for (const enemy of enemies) {
    if (isBoss(battle, enemy)) hasBoss = true;
    else paintOverhead(frame, enemy);
  }
  for (const soldier of soldiers) paintOverhead(frame, soldier);
  if (hasBoss) for (const enemy of enemies) if (isBoss(battle, enemy)) paintOverhead(frame, enemy);
  for (const hero of heroes) paintOverhead(frame, hero);
  paintStructureBars(frame, wagonWords);
}

import { STUN_FRAMES, stunStarsArt } from '../../art/effects/effectArt';
import { BADGES, MARKS } from '../../art/effects/fieldMarks';
import type { Drawing } from '../../art/kit/drawing';
import { INK, PALETTE } from '../../art/kit/palette';
import { isBoss, isStunned } from '../../rules/battle/combat/qualities';
import type { Body } from '../../rules/battle/units';
import { toPixels } from '../../rules/core/geometry';
import type { Brush } from '../sprites/brush';
import { figureOf, mutationBadge, type Fighter } from '../sprites/looks';
import { hasWagon, isInThrong, type Frame } from './frame';

interface BarLook {
  readonly width: number;
  readonly height: number;
  readonly colour: string;
}

const GREEN = '#6fdc3c';
const RED = '#f0483a';
const TROUGH = '#5a2420';
const BLOCK = '#9fdcff';

const BARS = {
  hero: { width: 30, height: 4, colour: GREEN },
  soldier: { width: 18, height: 2, colour: GREEN },
  enemy: { width: 22, height: 3, colour: RED },
  boss: { width: 76, height: 7, colour: RED },
  wagon: { width: 92, height: 9, colour: GREEN },
  blockade: { width: 30, height: 3, colour: PALETTE.gold },
} satisfies Record<string, BarLook>;

const WAGON_NUMBER = { size: 17, colour: '#fff' };
const WAGON_BAR_RISE = 64;
const BAR_GAP = 8;
const BADGE_STEP = 11;
const STUN_PACE = 3;
const TOWER_STARS_RISE = 56;

/** Block lies over the bar's left end, as long as the HP that it is worth. */
function blockWidth({ block, maxHp }: Body, width: number): number {
  return Math.max(3, Math.min(1, block / maxHp) * width);
}

/** Plain rectangles, since a crowd has hundreds. */
function smallBar(brush: Brush, body: Body, look: BarLook, x: number, top: number): void {
  const { width, height, colour } = look;
  const left = x - width / 2;
  brush.rectangle(INK, left - 1, top - 1, width + 2, height + 2);
  brush.rectangle(colour, left, top, Math.max(1, (width * body.hp) / body.maxHp), height);
  if (body.block > 0) brush.rectangle(BLOCK, left, top - 1, blockWidth(body, width), height);
}

function roundedBar(brush: Brush, body: Body, look: BarLook, x: number, top: number): void {
  const { width, height, colour } = look;
  const left = x - width / 2;
  const filled = (width * body.hp) / body.maxHp;
  brush.inWorld((context) => {
    function pill(fill: string, y: number, length: number, thickness: number, rim = 0): void {
      context.fillStyle = fill;
      context.beginPath();
      context.roundRect(left - rim, y - rim, length + 2 * rim, thickness + 2 * rim, 2.5 + rim);
      context.fill();
    }
    pill(INK, top, width, height, 1.5);
    pill(TROUGH, top, width, height);
    pill(colour, top, filled, height);
    pill('#ffffff66', top, filled, height * 0.4);
    if (body.block === 0) return;
    pill(INK, top - 4, blockWidth(body, width), 3, 1.2);
    pill(BLOCK, top - 4, blockWidth(body, width), 3);
  });
}

/** Reused, since this is asked of every unit in every frame. */
const badges: Drawing[] = [];

function gatherBadges(frame: Frame, unit: Fighter): void {
  const { statuses, modifiers } = unit;
  badges.length = 0;
  if (unit.kind === 'hero' && unit.stance) badges.push(BADGES.stance);
  if (unit.kind === 'enemy' && !isInThrong(frame, unit)) {
    for (const id of unit.mutations) badges.push(mutationBadge(id));
  }
  if (statuses.poison > 0) badges.push(BADGES.poison);
  if (statuses.weak > 0) badges.push(BADGES.weak);
  const isHexed = unit.buffs.some((buff) => (buff.modifiers.damageTaken ?? 0) > 0);
  if (statuses.vulnerable > 0 || isHexed) badges.push(BADGES.vulnerable);
  const isHindered =
    modifiers.moveSpeed !== undefined &&
    unit.buffs.some((buff) => (buff.modifiers.moveSpeed ?? 0) < 0);
  if (isHindered) badges.push(BADGES.slow);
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
  gatherBadges(frame, unit);
  const y = crown - BAR_GAP - (hasBar ? 8 : -2) - (unit.block > 0 ? 3 : 0);
  const first = x - ((badges.length - 1) * BADGE_STEP) / 2;
  badges.forEach((badge, index) => brush.sprite(badge, first + index * BADGE_STEP, y));
  if (isStunned(battle, unit)) {
    brush.sprite(stunStarsArt(Math.floor(clock.loopTicks / STUN_PACE) % STUN_FRAMES), x, crown + 3);
  }
}

function paintStructureBars({ brush, battle, clock }: Frame): void {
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
  roundedBar(brush, base, isFailing ? { ...BARS.wagon, colour: RED } : BARS.wagon, x, top);
  brush.label(`${base.hp} / ${base.maxHp}`, WAGON_NUMBER, x, top - 12);
}

/** The bars that matter most are drawn last, so that a crowd's never cover them. */
export function paintOverheads(frame: Frame): void {
  const { battle } = frame;
  const { enemies, soldiers, heroes } = battle.state;
  const bosses: Fighter[] = [];
  for (const enemy of enemies) {
    if (isBoss(battle, enemy)) bosses.push(enemy);
    else paintOverhead(frame, enemy);
  }
  for (const unit of [...soldiers, ...bosses, ...heroes]) paintOverhead(frame, unit);
  paintStructureBars(frame);
}

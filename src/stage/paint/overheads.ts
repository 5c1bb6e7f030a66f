import { STUN_FRAMES, stunStarsArt } from '../../art/effects/effectArt';
import { BADGES, MARKS, STATUS_BADGES } from '../../art/effects/fieldMarks';
import { boonBadge } from '../../art/errands/raidMarks';
import type { Drawing } from '../../art/kit/drawing';
import { PALETTE } from '../../art/kit/palette';
import { toPixels } from '../../rules/core/geometry';
import { HARMFUL_STATUSES } from '../../rules/effects/statuses';
import type { FieldScene } from '../../scene/field';
import type { SceneBuff, SceneFighter } from '../../scene/fieldUnits';
import type { Spot } from '../fieldClock';
import type { BarLook } from '../sprites/bars';
import { figureOf, mutationBadge } from '../sprites/looks';
import { isInThrong, type Frame } from './frame';
import { roofClearanceOf } from './wagonModules';

const GREEN = '#6fdc3c';
const RED = '#f0483a';

const BARS = {
  hero: { width: 30, height: 4, colour: GREEN },
  soldier: { width: 18, height: 2, colour: GREEN },
  enemy: { width: 22, height: 3, colour: RED },
  fixture: { width: 52, height: 6, colour: RED },
  boss: { width: 76, height: 7, colour: RED },
  wagon: { width: 92, height: 9, colour: GREEN },
  failingWagon: { width: 92, height: 9, colour: RED },
  blockade: { width: 30, height: 3, colour: PALETTE.gold },
} satisfies Record<string, BarLook>;

const WAGON_NUMBER = { size: 17, colour: '#fff' };
const WAGON_BAR_RISE = 64;
const BLOCKADE_BAR_RISE = 34;
const BAR_GAP = 8;
/** The bar makes room on its left for the skull. */
const BOSS_BAR_SHIFT = { x: 6, y: -3 };
const BADGE_STEP = 11;
const STUN_PACE = 3;
const TOWER_STARS_RISE = 56;

/** Reused, since this is asked of every unit in every frame. */
const badges: Drawing[] = [];

const isHex = ({ modifiers }: SceneBuff): boolean => (modifiers.damageTaken ?? 0) > 0;
const isHindrance = ({ modifiers }: SceneBuff): boolean => (modifiers.moveSpeed ?? 0) < 0;

/** Returns how many of `badges` it has filled in. */
function gatherBadges(frame: Frame, unit: SceneFighter): number {
  const { statuses, buffs } = unit;
  let count = 0;
  if (unit.kind === 'hero' && unit.stance) badges[count++] = BADGES.stance;
  if (unit.kind === 'enemy' && !isInThrong(frame, unit)) {
    for (const id of unit.mutations) badges[count++] = mutationBadge(id);
    const boons = boonBadge(buffs);
    if (boons) badges[count++] = boons;
  }
  for (const status of HARMFUL_STATUSES) {
    if (statuses[status]) badges[count++] = STATUS_BADGES[status];
  }
  if (!statuses.vulnerable && buffs.some(isHex)) badges[count++] = STATUS_BADGES.vulnerable;
  if (buffs.some(isHindrance)) badges[count++] = BADGES.slow;
  return count;
}

/** Returns whether there was a bar to draw. */
function paintBar(frame: Frame, unit: SceneFighter, at: Spot, isBossBar: boolean): boolean {
  const { brush } = frame;
  if (unit.kind === 'hero') {
    brush.roundedBar(BARS.hero, unit, at);
  } else if (isBossBar) {
    brush.roundedBar(BARS.boss, unit, { x: at.x + BOSS_BAR_SHIFT.x, y: at.y + BOSS_BAR_SHIFT.y });
    brush.sprite(MARKS.skull, at.x - BARS.boss.width / 2 - 2, at.y);
  } else if (unit.hp >= unit.maxHp && unit.block === 0) {
    return false;
  } else if (unit.kind === 'enemy' && frame.scene.isFixture?.(unit)) {
    brush.roundedBar(BARS.fixture, unit, at);
  } else if (isInThrong(frame, unit)) {
    brush.holdBar(BARS.enemy, unit, at);
  } else {
    brush.plainBar(unit.kind === 'enemy' ? BARS.enemy : BARS.soldier, unit, at);
  }
  return true;
}

function starsOf({ clock }: Frame): Drawing {
  return stunStarsArt(Math.floor(clock.loopTicks / STUN_PACE) % STUN_FRAMES);
}

/** The bar, badges and stars over a unit's head. */
function paintOverhead(frame: Frame, unit: SceneFighter, isBossBar = false): void {
  const { brush, scene, clock } = frame;
  const isDown = unit.hp === 0;
  if (isDown && unit.kind !== 'hero') return;
  if (unit.kind === 'enemy' && scene.isUnseen?.(unit)) return;
  const { height } = figureOf(unit);
  const at = clock.placeOf(unit);
  at.y -= BAR_GAP + (isDown ? height / 2 : height);
  const hasBar = paintBar(frame, unit, at, isBossBar);
  if (isDown) return;
  const count = gatherBadges(frame, unit);
  const rise = (hasBar ? 8 : -2) + (unit.block > 0 ? 3 : 0);
  for (let index = 0; index < count; index += 1) {
    const badge = badges[index];
    if (badge) brush.sprite(badge, at.x + (index - (count - 1) / 2) * BADGE_STEP, at.y - rise);
  }
  if (scene.isStunned(unit)) brush.sprite(starsOf(frame), at.x, at.y + BAR_GAP + 3);
}

export function wagonWordsOf({ state: { base } }: FieldScene): string {
  return `${base.hp} / ${base.maxHp}`;
}

function paintStructureBars(frame: Frame, wagonWords: string): void {
  const { brush, scene, clock } = frame;
  const { towers, base, blockades } = scene.state;
  for (const tower of towers) {
    if (!scene.isStunned(tower)) continue;
    brush.sprite(starsOf(frame), toPixels(tower.x), toPixels(tower.y) - TOWER_STARS_RISE);
  }
  for (const blockade of blockades) {
    const at = clock.placeOf(blockade);
    at.y -= BLOCKADE_BAR_RISE;
    brush.plainBar(BARS.blockade, blockade, at);
  }
  if (!scene.hasWagon) return;
  const at = clock.placeOf(base);
  at.y -= WAGON_BAR_RISE + roofClearanceOf(scene);
  brush.roundedBar(base.hp * 3 <= base.maxHp ? BARS.failingWagon : BARS.wagon, base, at);
  brush.label(wagonWords, WAGON_NUMBER, at.x, at.y - 12);
}

/** The bars that matter most are drawn last, so that a crowd's never cover them. */
export function paintCrowdOverheads(frame: Frame): void {
  const { scene } = frame;
  const { enemies, soldiers } = scene.state;
  const bosses: SceneFighter[] = [];
  for (const enemy of enemies) {
    if (scene.isBoss(enemy)) bosses.push(enemy);
    else paintOverhead(frame, enemy);
  }
  frame.brush.releaseBars(BARS.enemy);
  for (const soldier of soldiers) paintOverhead(frame, soldier);
  for (const boss of bosses) paintOverhead(frame, boss, true);
}

export function paintPartyOverheads(frame: Frame, wagonWords: string): void {
  for (const hero of frame.scene.state.heroes) paintOverhead(frame, hero);
  paintStructureBars(frame, wagonWords);
}

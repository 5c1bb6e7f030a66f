import {
  atHome,
  openingCamera,
  pointOf,
  toWorld,
  type Camera,
} from '../../../src/play/battle/camera';
import { BattleSession } from '../../../src/play/battle/session';
import { firstTowers } from '../../../src/rules/battle/actors/towers';
import type { Battle } from '../../../src/rules/battle/battle';
import type { BattleSetup } from '../../../src/rules/battle/setup';
import { placeAt } from '../../../src/rules/battle/units';
import { isSpawning } from '../../../src/rules/battle/waves/waves';
import { tileAt } from '../../../src/rules/core/geometry';
import { isOpen } from '../../../src/rules/core/grid';
import { rollBetween, streamOf } from '../../../src/rules/core/random';
import { EXPEDITION_JOURNAL } from '../../../src/save/battleJournal';
import { openSlot } from '../../../src/save/slot';
import type { GameStorage } from '../../../src/save/storage';
import { deckOf, heroEntry, setupOf, tile, wave } from '../../support/battle';
import { CONTENT } from '../../support/modes';

const KINDS = ['goblin', 'orc', 'wolf', 'goblin_archer', 'bat'];
const LANES = [0, 1];
/** The part of the screen that the top bar and the dock leave clear. */
const CLEAR_VIEW = { left: 30, top: 110, right: 1250, bottom: 530 };
const ENDLESS_HP = 9_999_999;

function waveOf(enemies: number, seconds: number, index = 0) {
  const count = enemies / (KINDS.length * LANES.length);
  const entries = LANES.flatMap((lane) =>
    KINDS.map((enemyId) => ({ enemyId, lane, count, interval: seconds / count })),
  );
  return wave(entries, { index, mutations: ['thick_hide'] });
}

/** The crowds are measured at a zoom of 1, which shows the whole width of the field. */
function wideCamera({ map, state }: Battle): Camera {
  const subject = { map, state, hasWagon: true };
  return atHome({ ...openingCamera(subject), zoom: 1 }, subject);
}

/** An Expedition's battle with a tower on every slot, and a party and wagon that cannot fall. */
function openBattle(storage: GameStorage, own: Partial<BattleSetup>): BattleSession {
  const setup = setupOf({
    mapId: 'battle_map_01',
    objective: { kind: 'wagon', health: ENDLESS_HP, maxHealth: ENDLESS_HP },
    heroes: [
      heroEntry('human:warrior', tile(17, 11), [], 10),
      heroEntry('elf:archer', tile(18, 9), [], 10),
      heroEntry('dwarf:magician', tile(23, 10), [], 10),
      heroEntry('demon:assassin', tile(23, 12), [], 10),
    ],
    boons: [
      { origin: { kind: 'relic', id: 'bench' }, perks: { modifiers: { maxHp: ENDLESS_HP } } },
    ],
    gold: 5000,
    cards: {
      tactics: deckOf(['TarPit', 'Barrage', 'FocusFire', 'FirstAid', 'Regroup']),
      relicPool: [],
    },
    ...own,
  });
  const journal = openSlot(storage, EXPEDITION_JOURNAL);
  const session = new BattleSession({ ...CONTENT, setup, journal, resume: false });
  session.controls.set({ camera: wideCamera(session.battle) });
  const towers = firstTowers(session.battle);
  session.battle.map.slots.forEach((_, slot) => {
    session.send({ type: 'build', slot, towerId: towers[slot % towers.length]!.id });
  });
  return session;
}

/** Stands the enemies all over the open ground in view, each wounded so that it shows a bar. */
export function scatter(battle: Battle): void {
  const { state, terrain } = battle;
  const camera = wideCamera(battle);
  const random = streamOf('bench', 'scatter');
  const { left, top, right, bottom } = CLEAR_VIEW;
  function openPoint() {
    const pixel = { x: rollBetween(random, left, right), y: rollBetween(random, top, bottom) };
    const point = pointOf(toWorld(camera, pixel));
    return isOpen(terrain.ground, tileAt(point)) ? point : openPoint();
  }
  for (const enemy of state.enemies) {
    placeAt(enemy, openPoint());
    enemy.hp = Math.floor((enemy.maxHp * rollBetween(random, 30, 95)) / 100);
  }
}

/** A battle whose enemies have all appeared, and are too tough to die while it is measured. */
export function crowdedBattle(storage: GameStorage, enemies: number): BattleSession {
  const session = openBattle(storage, {
    waves: [waveOf(enemies, 1)],
    pacing: { breakSeconds: 15, enrageSeconds: 3000, bossEnrageSeconds: 3000 },
    enemyScale: { hp: 1_000_000, damage: 100, gold: 100, exp: 100 },
  });
  const { battle } = session;
  session.send({ type: 'callWave' });
  while (isSpawning(battle)) session.runTo(battle.state.tick + 1);
  scatter(battle);
  return session;
}

/** A battle of short, large waves, which come and are cut down one after another. */
export function battleOfWaves(storage: GameStorage): BattleSession {
  return openBattle(storage, {
    waves: Array.from({ length: 4 }, (_, index) => waveOf(60, 3, index)),
    enemyScale: { hp: 15, damage: 100, gold: 100, exp: 10 },
    pacing: { breakSeconds: 3, enrageSeconds: 600, bossEnrageSeconds: 900 },
  });
}

import { BattleSession } from '../../src/play/battle/session';
import { firstTowers } from '../../src/rules/battle/actors/towers';
import { isSpawning } from '../../src/rules/battle/waves/waves';
import { EXPEDITION_JOURNAL } from '../../src/save/battleJournal';
import { openSlot } from '../../src/save/slot';
import type { GameStorage } from '../../src/save/storage';
import { deckOf, heroEntry, setupOf, tile, wave } from '../support/battle';

const KINDS = ['goblin', 'orc', 'wolf', 'goblin_archer', 'bat'];
const LANES = [0, 1];
const EACH = 20;

/** Nobody can die, so the crowd is as large at the end of the measurement as at its start. */
const SETUP = setupOf({
  mapId: 'battle_map_02',
  objective: { kind: 'wagon', health: 99_999, maxHealth: 99_999 },
  waves: [
    wave(
      LANES.flatMap((lane) =>
        KINDS.map((enemyId, index) => ({
          enemyId,
          lane,
          count: EACH,
          interval: 0.5,
          delay: index / 10,
        })),
      ),
      { mutations: ['thick_hide'] },
    ),
  ],
  enemyScale: { hp: 100_000, damage: 10, gold: 100, exp: 100 },
  heroes: [
    heroEntry('human:warrior', tile(17, 11), [], 10),
    heroEntry('elf:archer', tile(18, 9), [], 10),
    heroEntry('dwarf:magician', tile(23, 10), [], 10),
    heroEntry('demon:assassin', tile(23, 12), [], 10),
  ],
  boons: [{ origin: { kind: 'relic', id: 'bench' }, traits: { modifiers: { maxHp: 9000 } } }],
  gold: 5000,
  cards: {
    tactics: deckOf(['TarPit', 'Barrage', 'FocusFire', 'FirstAid', 'Regroup']),
    relicPool: [],
  },
});

/** A battle with a tower on every slot, at the moment that its 200th enemy has appeared. */
export function crowdedBattle(storage: GameStorage): BattleSession {
  const journal = openSlot(storage, EXPEDITION_JOURNAL);
  const session = new BattleSession({ setup: SETUP, journal, resume: false });
  const { battle } = session;
  const towers = firstTowers(battle);
  battle.map.slots.forEach((_, slot) => {
    session.send({ type: 'build', slot, towerId: towers[slot % towers.length]!.id });
  });
  session.send({ type: 'callWave' });
  while (isSpawning(battle)) session.runTo(battle.state.tick + 1);
  return session;
}

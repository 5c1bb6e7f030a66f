import { firstTowers } from '../../rules/battle/actors/towers';
import type { Battle } from '../../rules/battle/battle';
import { ticksOf } from '../../rules/battle/clock';
import { enemiesInSquare, livingEnemies } from '../../rules/battle/combat/targeting';
import type { BattleCommand } from '../../rules/battle/commands';
import { currentRift, isGuarded } from '../../rules/battle/ground/guardRing';
import { standingHeroes } from '../../rules/battle/party';
import type { Area, Sector } from '../../rules/battle/state';
import { tileAt, type Tile } from '../../rules/core/geometry';
import { pickOne, rollChance, shuffled, streamOf, type Random } from '../../rules/core/random';
import { lookup } from '../../rules/core/table';
import { ITEM_TYPES } from '../../rules/heroes/definitions';
import { spendPotionInPanic } from '../potions/fieldPotions';
import { looksBetter } from './equipment';
import { discardThorns } from './kinds/bossErrands';
import { errandsOf } from './kinds/errandPlans';
import { dodgeNoticed, sendOnErrands } from './movement';
import { firstOf, ifLegal, type Policy } from './policy';
import { challenge, fightShowdownLeftToRight, sparingChallenger } from './showdowns';
import { isHittingBase } from './threats';
import { startFirstWave } from './waves';

const TICKS_PER_THOUGHT = ticksOf(3);
const WARNINGS_NOTICED_PERCENT = 50;

/** From the wagon's tile to the middle of each side of the ring. */
const TO_SECTOR: Readonly<Record<Sector, Tile>> = {
  east: { column: 3, row: 0 },
  south: { column: 0, row: 3 },
  west: { column: -3, row: 0 },
  north: { column: 0, row: -3 },
};

function firstLegal(battle: Battle, commands: readonly BattleCommand[]): BattleCommand | undefined {
  return commands.find((command) => ifLegal(battle, command));
}

/** Lets a policy give one command every three seconds. */
export function slowly(policy: Policy): Policy {
  return (battle) => (battle.state.tick % TICKS_PER_THOUGHT === 0 ? policy(battle) : undefined);
}

/** Builds on an empty plot, or else upgrades, with no thought for what or where. */
export function buyTowerByLot(random: Random): Policy {
  return (battle) => {
    const builds = battle.map.slots.flatMap((_, slot) =>
      firstTowers(battle).map(({ id }): BattleCommand => ({ type: 'build', slot, towerId: id })),
    );
    const upgrades = battle.state.towers.flatMap(({ slot, defId }) =>
      lookup(battle.catalogue.towers, defId).upgrades.map((towerId): BattleCommand => ({
        type: 'upgrade',
        slot,
        towerId,
      })),
    );
    return firstLegal(battle, [...shuffled(random, builds), ...shuffled(random, upgrades)]);
  };
}

/** Buys whatever is on show for a hero who has nothing so rare of its kind. It never rerolls. */
const buyRarerItem: Policy = (battle) => {
  const { catalogue, state } = battle;
  const purchases = ITEM_TYPES.flatMap((itemType) => {
    const itemId = state.shop?.offers[itemType];
    return standingHeroes(battle)
      .filter(({ hero }) => itemId !== undefined && looksBetter(catalogue, hero, itemId))
      .map(({ id }): BattleCommand => ({ type: 'buy', unitId: id, itemType }));
  });
  return firstLegal(battle, purchases);
};

export const castFirstSkill: Policy = (battle) =>
  firstLegal(
    battle,
    battle.state.skills.map(({ skillId }) => ({ type: 'cast', skillId })),
  );

const playLeftmostCard: Policy = (battle) => {
  const { phase, piles } = battle.state;
  if (phase !== 'waveRunning') return undefined;
  return firstLegal(
    battle,
    piles.hand.map(({ id }) => ({ type: 'playCard', pileCardId: id })),
  );
};

/** Whatever is hitting the wagon with nobody in reach of it, or else an unguarded rift. */
function postAtWagon(battle: Battle): Tile | undefined {
  const heroes = standingHeroes(battle);
  const inReach = heroes.flatMap((hero) => enemiesInSquare(battle, hero));
  const pest = livingEnemies(battle).find(
    (enemy) => isHittingBase(battle, enemy) && !inReach.includes(enemy),
  );
  if (pest) return tileAt(pest);
  const rift = currentRift(battle);
  if (!rift || isGuarded(battle, rift)) return undefined;
  const { column, row } = tileAt(battle.state.base);
  return { column: column + TO_SECTOR[rift].column, row: row + TO_SECTOR[rift].row };
}

/** The same hero sees to the battle's goal, and to the wagon while the goal asks nothing. */
const sendOneHero: Policy = (battle) => {
  const [hero] = standingHeroes(battle);
  if (!hero) return undefined;
  const [errand] = errandsOf(battle);
  if (errand) return sendOnErrands(battle, [{ ...errand, hero }]);
  const isBusy = hero.path.length > 0 || enemiesInSquare(battle, hero).length > 0;
  const tile = isBusy ? undefined : postAtWagon(battle);
  return tile && sendOnErrands(battle, [{ hero, tile, slack: 1 }]);
};

/** A first-timer who has read the hints. */
export function novicePolicy(seed: string): Policy {
  const random = streamOf(seed, 'bot', 'novice');
  const notices = ({ id }: Area): boolean =>
    rollChance(streamOf(seed, 'bot', 'warning', id), WARNINGS_NOTICED_PERCENT);
  const buyTower = buyTowerByLot(random);
  const pickByLot: Policy = ({ state: { pick } }) =>
    pick ? { type: 'pick', offer: pickOne(random, [...pick.offers.keys()]) } : undefined;
  const spendInPeace: Policy = (battle) =>
    battle.state.phase === 'waveRunning' ? undefined : (buyRarerItem(battle) ?? buyTower(battle));
  const inRealTime = firstOf(
    challenge,
    dodgeNoticed(notices),
    spendInPeace,
    startFirstWave,
    spendPotionInPanic,
    discardThorns,
    sendOneHero,
    playLeftmostCard,
  );
  return firstOf(fightShowdownLeftToRight, pickByLot, slowly(sparingChallenger(inRealTime)));
}

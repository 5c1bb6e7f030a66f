import { centreOf, distance, fromPixels, along } from '../../../core/geometry';
import { lowestBy } from '../../../core/numbers';
import { phrase } from '../../../core/phrase';
import { describeDeferred } from '../../../effects/describe';
import { describeModifiers } from '../../../effects/modifiers';
import { takeId } from '../../battle';
import { ticksOf } from '../../clock';
import { giveBuff } from '../../combat/refresh';
import { changeGold } from '../../party';
import type { Area } from '../../state';
import { placeAt, positionOf, slideTo, type Tower } from '../../units';
import { bossFightOf } from '../fight';
import {
  anchorOf,
  drain,
  isNewSecond,
  nameOfAnchor,
  originOf,
  percentLeft,
  placeAnchor,
  spotAway,
  workOn,
  type Gripping,
  type GripRules,
} from './gripRule';

/** Further than any arena reaches. */
const FLOOD_RADIUS = fromPixels(1400);
/** Near enough for the whole party to walk there during the warning. */
const DRY_GROUND_TILES = 5;

function thrownTowerOf({ battle, grip }: Gripping): Tower | undefined {
  return battle.state.towers.find(({ id }) => id === grip.victimId);
}

function stall({ battle }: Gripping, tower: Tower): void {
  tower.stunnedUntil = Math.max(tower.stunnedUntil, battle.state.tick + 1);
}

function flood(
  { battle, boss, grip }: Gripping,
  dryRadius: number,
  ticks: number,
  own: Pick<Area, 'kind' | 'modifiers' | 'effects'>,
): void {
  const id = takeId(battle);
  battle.state.areas.push({
    id,
    look: 'tide',
    sourceId: boss.id,
    origin: originOf(boss),
    hostile: true,
    start: grip.spot,
    end: grip.spot,
    radius: FLOOD_RADIUS,
    inner: fromPixels(dryRadius),
    charges: false,
    totalTicks: ticks,
    ticksLeft: ticks,
    ...own,
  });
  bossFightOf(battle)?.areaIds[grip.powerId]?.push(id);
}

/** Grips on the party's towers, gold and ground. */
export const CAMP_GRIPS: GripRules<'toss' | 'jam' | 'hoard' | 'flood'> = {
  toss: {
    describe: ({ workSeconds }) => phrase('grip.toss.text', { seconds: workSeconds }),
    aim({ battle, grip }) {
      const dearest = lowestBy(battle.state.towers, (tower) => -tower.spent);
      grip.victimId = dearest?.id ?? null;
      if (dearest) grip.spot = positionOf(dearest);
      return true;
    },
    hold(gripping) {
      const { battle, grip, def } = gripping;
      // It lands where the power's own warning has marked the ground.
      const marked = bossFightOf(battle)?.areaIds[grip.powerId] ?? [];
      const landing = battle.state.areas.find(({ id }) => marked.includes(id));
      grip.journey ??= { from: grip.spot, to: landing?.end ?? grip.spot };
      const { from, to } = grip.journey;
      const flight = ticksOf(def.flightSeconds);
      const flown = Math.min(grip.heldTicks, flight);
      grip.spot = along(from, to, (distance(from, to) * flown) / flight);
      const tower = thrownTowerOf(gripping);
      if (!tower) return flown < flight;
      stall(gripping, tower);
      slideTo(tower, grip.spot);
      return flown < flight || workOn(gripping, def.workSeconds);
    },
    release(gripping) {
      const { battle } = gripping;
      const tower = thrownTowerOf(gripping);
      const plot = tower && battle.map.slots[tower.slot];
      if (!tower || !plot) return;
      const from = positionOf(tower);
      placeAt(tower, centreOf(plot));
      battle.emit({ type: 'blinked', unitId: tower.id, from });
    },
    answer: () => 'reach',
    left: ({ grip, def }) => percentLeft(grip.work, ticksOf(def.workSeconds)),
  },
  jam: {
    describe: ({ workSeconds, percent, worsensEvery }) =>
      phrase('grip.jam.text', { seconds: workSeconds, percent, worsensEvery }),
    aim({ battle, grip }) {
      grip.spot = spotAway(battle);
      return true;
    },
    hold(gripping) {
      const { battle, grip, def } = gripping;
      for (const tower of battle.state.towers) stall(gripping, tower);
      for (const module of battle.state.modules) {
        module.jammedUntil = Math.max(module.jammedUntil, battle.state.tick + 2);
      }
      // The pressure builds, so that a prompt answer is cheap and none at all is ruin.
      const pressure = 1 + Math.floor(grip.heldTicks / ticksOf(def.worsensEvery));
      if (isNewSecond(grip)) drain(gripping, battle.state.base, def.percent * pressure);
      return workOn(gripping, def.workSeconds);
    },
    answer: () => 'reach',
    left: ({ grip, def }) => percentLeft(grip.work, ticksOf(def.workSeconds)),
  },
  hoard: {
    describe: (def) =>
      phrase('grip.hoard.text', {
        least: def.least,
        gold: def.goldEach,
        most: def.most,
        anchor: nameOfAnchor(def),
      }),
    aim({ battle, grip }) {
      grip.spot = spotAway(battle);
      return true;
    },
    bite(gripping) {
      const { battle, boss, grip, def } = gripping;
      grip.taken = battle.state.gold;
      changeGold(battle, -grip.taken, 'theft');
      if (grip.taken > 0) battle.emit({ type: 'robbed', thiefId: boss.id, amount: grip.taken });
      placeAnchor(gripping, def.enemyId);
    },
    hold(gripping) {
      const { battle, boss, grip, def } = gripping;
      if (!anchorOf(gripping)) return false;
      const guard = Math.min(def.most, def.least + Math.floor(grip.taken / def.goldEach));
      const modifiers = { damageTaken: -guard };
      giveBuff(battle, boss, { origin: originOf(boss), modifiers, until: battle.state.tick + 2 });
      return true;
    },
    release: ({ battle, grip }) => changeGold(battle, grip.taken, 'recovery'),
    answer: () => 'break',
  },
  flood: {
    describe({ seconds, modifiers, effects }, reader) {
      const eachSecond = describeDeferred(effects, reader).map((effect) =>
        phrase('field.eachSecond', { effect }),
      );
      return phrase('grip.flood.text', {
        seconds,
        effect: describeModifiers(modifiers),
        harm: eachSecond,
      });
    },
    aim(gripping) {
      const { battle, grip, def } = gripping;
      grip.spot = spotAway(battle, DRY_GROUND_TILES);
      flood(gripping, def.dryRadius, grip.ticksToBite, {
        kind: 'warning',
        modifiers: null,
        effects: [],
      });
      return true;
    },
    bite(gripping) {
      const { dryRadius, seconds, modifiers, effects } = gripping.def;
      flood(gripping, dryRadius, ticksOf(seconds), { kind: 'zone', modifiers, effects });
    },
    hold: ({ grip, def }) => grip.heldTicks < ticksOf(def.seconds),
    answer: () => 'shelter',
    left: ({ grip, def }) => percentLeft(grip.heldTicks, ticksOf(def.seconds)),
  },
};

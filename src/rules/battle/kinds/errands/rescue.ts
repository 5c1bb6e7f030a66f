import type { Point } from '../../../core/geometry';
import { phrase, type Phrase } from '../../../core/phrase';
import { isAlive } from '../../../effects/combatant';
import { shuffled, streamOf } from '../../../core/random';
import { discharge } from '../../actors/soldiers';
import type { Battle, BattleKind } from '../../battle';
import { ticksOf } from '../../clock';
import type { Mark } from '../../mark';
import { positionOf, type Soldier } from '../../units';
import { areWavesOver } from '../../waves/waves';
import { taskOf, type Goal } from '../battleKind';
import type { Thanks } from './definitions';
import {
  attackers,
  errandTuning,
  isAttended,
  percentDone,
  scented,
  secondsOf,
  tell,
  ticksFought,
  unitsOf,
} from './errand';
import {
  keepWavesComing,
  pursue,
  sendRabble,
  springAmbush,
  ticksToNextWave,
  ticksToPursuit,
} from './onslaught';
import { atSites, besideWagon, isByWagon } from './sites';
import { bringOut, describeThanks, followGuide, giveThanks, isStranded } from './villagers';

export interface Household {
  readonly soldierId: string;
  readonly thanks: Thanks;
  /** The doorstep. */
  readonly at: Point;
  /** In ticks from the first wave's start. */
  readonly fireAt: number;
  stage: 'indoors' | 'out' | 'saved' | 'lost';
  knockTicks: number;
  unitId: number | null;
}

declare module '../battleKind' {
  interface Tasks {
    rescue: { readonly households: readonly Household[] };
  }
}

/** In tiles: from the wagon's side, and from a doorstep back to its house. */
const SAFE_REACH = 1;
const HOUSE_SETBACK = 0.5;

export function householdsOf(battle: Battle): readonly Household[] {
  return taskOf(battle, 'rescue').households;
}

/** While it is on its way to the wagon, alive or just fallen. */
export function villagerOf({ state }: Battle, home: Household): Soldier | undefined {
  return home.stage === 'out' ? state.soldiers.find(({ id }) => id === home.unitId) : undefined;
}

export function ticksToFire(battle: Battle, { fireAt }: Household): number {
  return fireAt - ticksFought(battle);
}

function ticksToRuin(battle: Battle, home: Household): number {
  return ticksToFire(battle, home) + ticksOf(errandTuning(battle).rescue.burnSeconds);
}

function isCalling(battle: Battle, home: Household): boolean {
  return home.stage === 'indoors' && ticksToFire(battle, home) <= 0;
}

function areAllSettled(battle: Battle): boolean {
  return householdsOf(battle).every(({ stage }) => stage === 'saved' || stage === 'lost');
}

function nameOf({ soldierId }: Household): Phrase {
  return phrase(`soldier.${soldierId}.name`);
}

function lose(battle: Battle, home: Household, at: Point): void {
  home.stage = 'lost';
  tell(battle, 'loss', phrase('errand.rescue.lost', { name: nameOf(home) }), at);
}

function burn(battle: Battle, home: Household): void {
  const { knockSeconds, ambush, looters } = errandTuning(battle).rescue;
  if (ticksToFire(battle, home) === 0) tell(battle, 'alarm', phrase('errand.rescue.fire'), home.at);
  if (isAttended(battle, home.at)) home.knockTicks += 1;
  if (home.knockTicks >= ticksOf(knockSeconds)) {
    home.stage = 'out';
    home.unitId = bringOut(battle, home.soldierId, home.at).id;
    tell(battle, 'progress', phrase('errand.rescue.follows'), home.at);
    springAmbush(battle, home.at, ambush);
  } else if (ticksToRuin(battle, home) <= 0) {
    lose(battle, home, home.at);
    sendRabble(battle, home.at, looters);
  }
}

function flee(battle: Battle, home: Household, villager: Soldier): void {
  if (!isAlive(villager)) return lose(battle, home, villager);
  if (!isByWagon(battle, villager, SAFE_REACH)) return followGuide(battle, villager);
  home.stage = 'saved';
  discharge(battle, (soldier) => soldier === villager);
  giveThanks(battle, home.thanks, villager);
  tell(battle, 'triumph', describeThanks(battle, home.thanks), villager);
}

function houseMark(battle: Battle, home: Household): Mark {
  const { reach, rescue } = errandTuning(battle);
  const at = { x: home.at.x, y: home.at.y - unitsOf(HOUSE_SETBACK) };
  const toFire = ticksToFire(battle, home);
  const toRuin = ticksToRuin(battle, home);
  const thanks = describeThanks(battle, home.thanks);
  if (toFire > 0) {
    const waits = phrase('errand.rescue.waits', { seconds: secondsOf(toFire) });
    return { ...at, look: 'house', captions: [waits, thanks] };
  }
  if (toRuin <= 0) return { ...at, look: 'houseRuined' };
  if (home.stage !== 'indoors') return { ...at, look: 'houseBurning' };
  const { knockTicks } = home;
  return {
    ...at,
    look: 'houseCalling',
    captions: [phrase('errand.rescue.calls', { seconds: secondsOf(toRuin) }), thanks],
    progress: knockTicks > 0 ? percentDone(knockTicks, ticksOf(rescue.knockSeconds)) : undefined,
    reach: unitsOf(reach),
    isSought: true,
  };
}

function villagerMark(battle: Battle, villager: Soldier): Mark {
  const over = { ...positionOf(villager), carrierId: villager.id, isSought: true };
  if (!isStranded(battle, villager)) return { ...over, look: 'villagerFollowing' };
  return { ...over, look: 'villagerStranded', label: phrase('errand.rescue.stranded') };
}

function villagersOut(battle: Battle): Soldier[] {
  return householdsOf(battle)
    .flatMap((home) => villagerOf(battle, home) ?? [])
    .filter(isAlive);
}

function goal(battle: Battle): Goal {
  const homes = householdsOf(battle);
  const done = homes.filter(({ stage }) => stage === 'saved').length;
  const task = villagersOut(battle).length > 0 ? 'lead' : 'fetch';
  const key = areAllSettled(battle) ? 'clear' : task;
  return { says: phrase(`errand.rescue.${key}`), done, total: homes.length };
}

/** Houses catch fire two at a time, and whoever a hero leads from one to the wagon is grateful. */
export const RESCUE: BattleKind = {
  open(battle) {
    const { villagers, fires } = errandTuning(battle).rescue;
    const order = shuffled(streamOf(battle.setup.seed, 'villagers'), villagers);
    const households = atSites(battle, order).map(({ thing, at }, index): Household => ({
      ...thing,
      at,
      fireAt: ticksOf(fires[index] ?? 0),
      stage: 'indoors',
      knockTicks: 0,
      unitId: null,
    }));
    return { kind: 'rescue', households };
  },
  isBegun: (battle) =>
    householdsOf(battle).some((home) => isCalling(battle, home) && isAttended(battle, home.at)),
  advance(battle) {
    for (const home of householdsOf(battle)) {
      const villager = villagerOf(battle, home);
      if (villager) flee(battle, home, villager);
      else if (isCalling(battle, home)) burn(battle, home);
    }
    keepWavesComing(battle);
    if (!areAllSettled(battle)) pursue(battle);
  },
  preyOf: (battle, enemy) => scented(battle, enemy, villagersOut(battle)),
  steer: besideWagon,
  isFarFlung: true,
  keepsWaveOpen: () => true,
  ticksToNextWave,
  ticksToPursuit,
  isWon: (battle) =>
    areAllSettled(battle) && areWavesOver(battle) && attackers(battle).length === 0,
  goal,
  marks: (battle) => [
    ...householdsOf(battle).map((home) => houseMark(battle, home)),
    ...villagersOut(battle).map((villager) => villagerMark(battle, villager)),
  ],
};

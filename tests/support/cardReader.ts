import type { Piles } from '../../src/rules/cards/piles';
import type { Combatant } from '../../src/rules/effects/combatant';
import { capOf } from '../../src/rules/effects/resources';
import {
  HARMFUL_STATUSES,
  isHarmful,
  STATUSES,
  type Status,
} from '../../src/rules/effects/statuses';

// Reads a card's English text as a player would, knowing nothing of its definition.

type Fighter = Pick<Combatant, 'hp' | 'maxHp' | 'block' | 'statuses'>;

/** What a player can see. The first enemy is the target. */
export interface Scene {
  hero: Fighter;
  foes: Fighter[];
  hand: number;
  energy: number;
  played: number;
  /** In the field strength is also STR, which raises maximum HP. */
  hpPerStrength: number;
}

export function sceneOf(
  hero: Combatant,
  foes: readonly Combatant[],
  piles: Piles,
  hpPerStrength: number,
): Scene {
  const seen = ({ hp, maxHp, block, statuses }: Combatant) => ({
    hp,
    maxHp,
    block,
    statuses: { ...statuses },
  });
  return {
    hero: seen(hero),
    foes: foes.map(seen),
    hand: piles.hand.length,
    energy: piles.energy,
    played: piles.playedThisTurn,
    hpPerStrength,
  };
}

const CONDITIONS: Record<string, (scene: Scene) => boolean> = {
  wounded: ({ hero }) => hero.hp * 2 <= hero.maxHp,
  blocking: ({ hero }) => hero.block > 0,
  'the target is wounded': ({ foes: [target] }) => target!.hp * 2 <= target!.maxHp,
  'the target is poisoned': ({ foes: [target] }) => target!.statuses.poison > 0,
  'the target is weak': ({ foes: [target] }) => target!.statuses.weak > 0,
  'the target is vulnerable': ({ foes: [target] }) => target!.statuses.vulnerable > 0,
  'it kills': ({ foes: [target] }) => target!.hp === 0,
  'the target is frozen': ({ foes: [target] }) => target!.statuses.frozen > 0,
  'it is the turn’s first': ({ played }) => played === 0,
};

const FOR_ALL = ' for all allies';
const X_NOTE = / \(X = \d+\)/;

function hurt(victim: Fighter, damage: number) {
  const blocked = Math.min(victim.block, damage);
  victim.block -= blocked;
  victim.hp = Math.max(0, victim.hp - damage + blocked);
}

function isStatus(word: string): word is Status {
  return STATUSES.some((status) => status === word);
}

function give({ statuses }: Fighter, status: Status, amount: number) {
  statuses[status] = Math.min(capOf(status), statuses[status] + amount);
  if (statuses.frost >= 5 && statuses.frozen === 0)
    Object.assign(statuses, { frost: statuses.frost - 5, frozen: 1 });
}

function strengthen({ hero, hpPerStrength }: Scene, amount: number) {
  const maxHp = hero.maxHp + amount * hpPerStrength;
  Object.assign(hero, { maxHp, hp: Math.round((hero.hp * maxHp) / hero.maxHp) });
  hero.statuses.strength += amount;
}

/** A burn answers each hit of an attack, and loses a stack. */
function strike(victim: Fighter, damage: number, hits: number) {
  for (let hit = 0; hit < hits; hit += 1) {
    hurt(victim, damage);
    if (victim.statuses.burn === 0 || victim.hp === 0) continue;
    hurt(victim, victim.statuses.burn);
    victim.statuses.burn -= 1;
  }
}

/** Does a line about the stacks that are held already, and says whether it was one. */
function actOnStacks(scene: Scene, victims: readonly Fighter[], effect: string): boolean {
  const words = effect.toLowerCase();
  const status = words.split(' ').find(isStatus);
  const [figure] = words.match(/\d+/g)?.map(Number) ?? [];
  if (!status) return false;
  const { hero, foes } = scene;
  if (words.startsWith('double your')) give(hero, status, hero.statuses[status]);
  else if (words.startsWith('double its'))
    for (const each of victims) give(each, status, each.statuses[status]);
  else if (words.startsWith('spread its'))
    for (const each of foes.slice(1)) give(each, status, foes[0]!.statuses[status]);
  else if (words.startsWith('its poison acts'))
    for (const each of victims) {
      for (let time = 0; time < (figure ?? 1) && each.statuses.poison > 0; time += 1) {
        each.hp = Math.max(0, each.hp - each.statuses.poison);
        each.statuses.poison -= 1;
      }
    }
  else return false;
  return true;
}

/** Changes the scene as one line of text says. A random enemy is taken to be the first. */
export function doAsWritten(scene: Scene, line: string): void {
  if (/^(retain|innate|exhaust|when you discard this|if held at|this card |add a copy)/.test(line))
    return;
  const conditional = /^(?:if|at full) ([^:,]+)[:,] (.+)$/.exec(line);
  if (conditional) {
    const asked = conditional[1]!;
    const resource = asked.toLowerCase();
    const holds = isStatus(resource)
      ? scene.hero.statuses[resource] === capOf(resource)
      : CONDITIONS[asked]!(scene);
    if (holds) doAsWritten(scene, conditional[2]!);
    return;
  }
  // The hero stands alone, so what is for all allies is for the hero.
  if (line.includes(FOR_ALL)) return doAsWritten(scene, line.replace(FOR_ALL, ''));
  if (X_NOTE.test(line)) return doAsWritten(scene, line.replace(X_NOTE, ''));
  const made = /^add (\d+)\s× .+ to your hand$/.exec(line);
  if (made) {
    scene.hand = Math.min(5, scene.hand + Number(made[1]));
    return;
  }
  if (line === 'remove all ailments') {
    for (const status of HARMFUL_STATUSES) scene.hero.statuses[status] = 0;
    return;
  }
  const [, lost, spent] = /^(?:spend all|lose (\d+)) (\w+)$/.exec(line.toLowerCase()) ?? [];
  if (spent && isStatus(spent)) {
    const { statuses } = scene.hero;
    statuses[spent] = lost ? Math.max(0, statuses[spent] - Number(lost)) : 0;
    return;
  }
  if (line.includes(', ')) return line.split(', ').forEach((part) => doAsWritten(scene, part));
  const [, effect, whom] =
    /^(.+?)(?: to (self|all enemies|enemies|a random enemy)(?: in range)?)?(?: \(.+\))?$/.exec(
      line,
    )!;
  const { hero, foes } = scene;
  const others = whom?.endsWith('enemies') ? foes : foes.slice(0, 1);
  const victims = whom === 'self' ? [hero] : others;
  if (actOnStacks(scene, victims, effect!)) return;
  const [amount = 0, hits = 1] = effect!.match(/\d+/g)!.map(Number);
  const wording = effect!.replace(/\d+/g, 'N');
  const status = wording.split(' ')[1]!;

  if (/^N damage( xN)?$/.test(wording)) victims.forEach((each) => strike(each, amount, hits));
  else if (/^N direct damage( xN)?$/.test(wording))
    victims.forEach((each) => hurt(each, amount * hits));
  else if (wording === '+N strength') strengthen(scene, amount);
  else if (isStatus(status))
    (isHarmful(status) ? victims : [hero]).forEach((each) => give(each, status, amount));
  else if (wording === 'N block') hero.block += amount;
  else if (wording === 'heal N') hero.hp = Math.min(hero.maxHp, hero.hp + amount);
  else if (wording === 'draw N') scene.hand = Math.min(5, scene.hand + amount);
  else if (wording === '+N energy') scene.energy += amount;
  else throw new Error(`A player would not know what "${line}" means`);
}

/** Each way of reading a text in which an amount may be either of two, as in `3~4 block`. */
export function readingsOf(text: string): string[] {
  const range = /(\d+)~(\d+)/;
  return range.test(text)
    ? ['$1', '$2'].flatMap((end) => readingsOf(text.replace(range, end)))
    : [text];
}

/** Splits a power's text into when it fires, on every how many times, and what it does then. */
export function readPower(text: string) {
  const line = text
    .replaceAll('\u00a0', ' ')
    .replace(/^every (\d+) turns,/, 'each turn, once every $1 times:');
  const [, moment, every = '1', effect] = /^(.+?), (?:once every (\d+) times: )?(.+)$/.exec(line)!;
  return { moment: moment!, every: Number(every), effect: effect! };
}

import type { Piles } from '../../src/rules/cards/piles';
import type { Combatant } from '../../src/rules/effects/combatant';
import type { Status } from '../../src/rules/effects/statuses';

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
  'it is the turn’s first': ({ played }) => played === 0,
};

const FOR_ALL = ' for all allies';

function hurt(victim: Fighter, damage: number) {
  const blocked = Math.min(victim.block, damage);
  victim.block -= blocked;
  victim.hp = Math.max(0, victim.hp - damage + blocked);
}

function strengthen({ hero, hpPerStrength }: Scene, amount: number) {
  const maxHp = hero.maxHp + amount * hpPerStrength;
  Object.assign(hero, { maxHp, hp: Math.round((hero.hp * maxHp) / hero.maxHp) });
  hero.statuses.strength += amount;
}

/** Changes the scene as one line of text says. A random enemy is taken to be the first. */
export function doAsWritten(scene: Scene, line: string): void {
  const conditional = /^if (.+?): (.+)$/.exec(line);
  if (conditional) {
    if (CONDITIONS[conditional[1]!]!(scene)) doAsWritten(scene, conditional[2]!);
    return;
  }
  // The hero stands alone, so what is for all allies is for the hero.
  if (line.endsWith(FOR_ALL)) return doAsWritten(scene, line.slice(0, -FOR_ALL.length));
  if (line.startsWith('remove ')) {
    for (const name of line.slice('remove '.length).split(', ')) {
      scene.hero.statuses[name.toLowerCase() as Status] = 0;
    }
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
  const [amount = 0, hits = 1] = effect!.match(/\d+/g)!.map(Number);
  const wording = effect!.replace(/\d+/g, 'N');
  const status = wording.split(' ')[1] as Status;

  if (/^N (direct )?damage( xN)?$/.test(wording))
    victims.forEach((each) => hurt(each, amount * hits));
  else if (/^N (poison|weak|vulnerable)$/.test(wording))
    victims.forEach((each) => (each.statuses[status] += amount));
  else if (wording === '+N strength') strengthen(scene, amount);
  else if (/^N (thorns|dodge|focus)$/.test(wording)) hero.statuses[status] += amount;
  else if (wording === 'N block') hero.block += amount;
  else if (wording === 'heal N') hero.hp = Math.min(hero.maxHp, hero.hp + amount);
  else if (wording === 'draw N') scene.hand = Math.min(5, scene.hand + amount);
  else if (wording === '+N energy') scene.energy += amount;
  else throw new Error(`A player would not know what "${line}" means`);
}

/** Each way of reading a text in which an amount may be either of two, as in `3–4 block`. */
export function readingsOf(text: string): string[] {
  const range = /(\d+)–(\d+)/;
  return range.test(text)
    ? ['$1', '$2'].flatMap((end) => readingsOf(text.replace(range, end)))
    : [text];
}

/** Splits a power's text into when it fires, on every how many times, and what it does then. */
export function readPower(text: string) {
  const line = text.replace(/^every (\d+) turns,/, 'each turn, once every $1 times:');
  const [, moment, every = '1', effect] = /^(.+?), (?:once every (\d+) times: )?(.+)$/.exec(line)!;
  return { moment: moment!, every: Number(every), effect: effect! };
}

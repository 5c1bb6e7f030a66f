import type { AreaLook } from '../../rules/battle/fieldVocabulary';
import type { Operation } from '../../rules/effects/vocabulary';

// Every warning leaves time for a hero at walking pace to get clear.

export function blow(percent: number): Operation {
  return { op: 'strike', percent };
}

/** A circle round the boss: step away. */
export function slam(look: AreaLook, radius: number, ...effects: Operation[]): Operation {
  return { op: 'telegraph', shape: 'circle', at: 'self', look, radius, seconds: 2.4, effects };
}

/** A wide ring with a safe middle: step in. */
export function nova(look: AreaLook, ...effects: Operation[]): Operation {
  return {
    op: 'telegraph',
    shape: 'ring',
    at: 'self',
    look,
    inner: 84,
    radius: 230,
    seconds: 3,
    effects,
  };
}

/** A circle under every hero: everyone moves. */
export function rain(look: AreaLook, ...effects: Operation[]): Operation {
  return {
    op: 'telegraph',
    shape: 'circle',
    at: 'eachHero',
    look,
    radius: 40,
    seconds: 2.8,
    effects,
  };
}

/** A line through its target: step aside. */
export function line(look: AreaLook, charges: boolean, ...effects: Operation[]): Operation {
  const size = charges ? { length: 200, radius: 30 } : { length: 320, radius: 38 };
  return {
    op: 'telegraph',
    shape: 'line',
    at: 'aim',
    look,
    seconds: 2.2,
    charges,
    effects,
    ...size,
  };
}

export function pool(look: AreaLook): Operation {
  return { op: 'zone', look, radius: 40, seconds: 5, effects: [blow(25)] };
}

export function summon(enemyId: string, count: number): Operation {
  return { op: 'summon', enemyId, count };
}

export const CHILL: Operation = {
  op: 'buff',
  to: 'target',
  modifiers: { attackSpeed: -40 },
  seconds: 5,
};

/** A circle where its target stands, quick enough to be thrown in volleys: keep walking. */
export function lob(look: AreaLook, radius: number, ...effects: Operation[]): Operation {
  return { op: 'telegraph', shape: 'circle', at: 'aim', look, radius, seconds: 2, effects };
}

/** A narrow line through every hero: find a gap. */
export function fan(look: AreaLook, ...effects: Operation[]): Operation {
  return {
    op: 'telegraph',
    shape: 'line',
    at: 'eachHero',
    look,
    length: 420,
    radius: 22,
    seconds: 3,
    effects,
  };
}

export const DAZE: Operation = { op: 'stun', seconds: 1.5 };

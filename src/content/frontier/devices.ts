import type { AreaLook } from '../../rules/battle/fieldVocabulary';
import type { Modifiers } from '../../rules/effects/modifiers';
import type { Operation } from '../../rules/effects/vocabulary';
import type { SkillPiece } from '../pieces';

function device(
  id: string,
  art: SkillPiece['art'],
  cooldown: number,
  ...effects: Operation[]
): SkillPiece {
  return { id, art, cooldown, earlyCallReduction: 0, effects };
}

export function blast(
  look: AreaLook,
  radius: number,
  seconds: number,
  ...effects: Operation[]
): Operation<'telegraph'> {
  return { op: 'telegraph', shape: 'circle', at: 'aim', look, radius, seconds, effects };
}

export function ground(
  look: AreaLook,
  radius: number,
  seconds: number,
  modifiers: Modifiers,
  ...effects: Operation[]
): Operation<'zone'> {
  return { op: 'zone', look, radius, seconds, modifiers, effects };
}

function onFoot(area: Operation<'zone' | 'telegraph'>): Operation {
  return { ...area, onFoot: true };
}

export function hurt(amount: number): Operation {
  return { op: 'damage', amount };
}

export function stun(seconds: number): Operation {
  return { op: 'stun', seconds };
}

function unmarked(zone: Operation<'zone'>): Operation<'zone'> {
  return { ...zone, isUnmarked: true };
}

/** It is wide enough that the quickest enemy is on it for a second. */
function fork(lane: number, seconds: number): Operation {
  return unmarked(ground('shadow', 64, seconds, {}, { op: 'divert', lane }));
}

/** What stands on a stage for the player to work. Its map says where. */
export const DEVICES: readonly SkillPiece[] = [
  device(
    'beehive',
    { glyph: 'beehive', colour: '#ffd257', family: 'poison' },
    40,
    ground('poison', 84, 8, { moveSpeed: -20 }, hurt(4)),
  ),
  device(
    'alarm_bell',
    { glyph: 'ringing-bell', colour: '#ffe9a0', family: 'holy' },
    45,
    blast('quake', 170, 0.3, stun(4)),
  ),
  device(
    'sluice',
    { glyph: 'dam', colour: '#86e0f0', family: 'ice' },
    40,
    onFoot(blast('tide', 136, 0.5, { op: 'knockback', distance: 200 })),
    onFoot(ground('tide', 136, 6, { moveSpeed: -40 })),
  ),
  device(
    'sleeping_troll',
    { glyph: 'troll', colour: '#a9d98a', family: 'slash' },
    50,
    onFoot(ground('quake', 100, 7, { moveSpeed: -50 }, hurt(7))),
  ),
  device(
    'rockfall',
    { glyph: 'falling-rocks', colour: '#d5d9de', family: 'slash' },
    55,
    onFoot(blast('quake', 88, 0.8, hurt(40))),
    onFoot(ground('quake', 72, 10, { moveSpeed: -50 })),
  ),
  device(
    'drawbridge',
    { glyph: 'drawbridge', colour: '#e8b87a', family: 'shield' },
    36,
    fork(1, 18),
  ),
  device(
    'ships_gun',
    { glyph: 'pirate-cannon', colour: '#ffb46b', family: 'fire' },
    35,
    blast('meteor', 96, 1, hurt(36), stun(1)),
  ),
  device(
    'signpost',
    { glyph: 'direction-signs', colour: '#f3dc9a', family: 'rally' },
    40,
    fork(0, 25),
  ),
  device(
    'toll_gate',
    { glyph: 'barrier', colour: '#ff8a7a', family: 'shield' },
    35,
    onFoot(unmarked(ground('tar', 72, 7, { moveSpeed: -90 }, { op: 'gold', amount: 1 }))),
  ),
  device('war_drum', { glyph: 'drum', colour: '#ff9a6a', family: 'rally' }, 60, {
    op: 'towerBuff',
    modifiers: { attackSpeed: 50 },
    seconds: 8,
  }),
  device(
    'crucible',
    { glyph: 'melting-metal', colour: '#ff9a3c', family: 'fire' },
    45,
    onFoot(
      ground('fire', 96, 8, { moveSpeed: -30 }, hurt(3), {
        op: 'buff',
        to: 'target',
        modifiers: { armour: -50 },
        seconds: 20,
      }),
    ),
  ),
  device(
    'dawn_mirror',
    { glyph: 'mirror-mirror', colour: '#fff3b0', family: 'holy' },
    60,
    blast('fire', 104, 0.5, hurt(10), {
      op: 'buff',
      to: 'target',
      modifiers: { damageTaken: 50 },
      seconds: 10,
    }),
  ),
];

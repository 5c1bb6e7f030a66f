import type { Status } from '../../rules/effects/statuses';
import { cardKeyword } from './cardWords';

export const keyword = {
  block: { name: 'Block', description: 'Absorbs damage until its holder’s next turn.' },
  poison: {
    name: 'Poison',
    description:
      'Deals its number in damage, past block, then falls by 1: each turn in a duel, each second in the field, where card power raises it.',
  },
  weak: { name: 'Weak', description: 'Attacks deal {{dealt}}% less. Falls by 1 each turn.' },
  vulnerable: {
    name: 'Vulnerable',
    description: 'Takes {{taken}}% more from attacks. Falls by 1 each turn.',
  },
  strength: {
    name: 'Strength',
    description:
      'Adds its number to every hit of an attack, for the rest of the fight. A hero in the field gains that much STR too.',
  },
  thorns: {
    name: 'Thorns',
    description:
      'Deals its number in damage to an attacker, for every hit. In the field, it grows with card power.',
  },
  dodge: {
    name: 'Dodge',
    description: 'Each one cancels the next hit of an attack, but not direct damage or poison.',
  },
  focus: { name: 'Focus', description: 'Each one doubles all the damage of the next Attack card.' },
  burn: {
    name: 'Burn',
    description:
      'After each hit of an attack on its holder, deals its number in direct damage, then falls by 1. In the field, card power raises it.',
  },
  frost: {
    name: 'Frost',
    description:
      '{{freezesAt}} frost is spent to freeze its holder, and each later freeze takes {{freezesAt}} more. In the field, it also slows.',
  },
  frozen: {
    name: 'Frozen',
    description:
      'Loses its next move in a duel. In the field it stands still for {{haltSeconds}} s, and a boss for less.',
  },
  mending: {
    name: 'Mending',
    description:
      'Heals its number, then falls by 1: each turn in a duel, each second in the field, where card power raises it.',
  },
  zeal: {
    name: 'Zeal',
    description:
      'For each one, healing that its holder gives is also dealt to a random enemy as direct damage, even at full HP.',
  },
  quarry: {
    name: 'Quarry',
    description:
      'Every hit of an attack on it deals this much more, whoever makes it. It does not fade.',
  },
  stalwart: {
    name: 'Stalwart',
    description: 'Each one keeps its holder’s block for another turn.',
  },
  grit: {
    name: 'Grit',
    description: 'The warrior keeps count of blows taken, up to {{cap}}. Some cards pay them back.',
  },
  mana: {
    name: 'Mana',
    description:
      'At {{cap}}, the magician’s mana overflows and starts again, unless a card spends it first.',
  },
  tempo: {
    name: 'Tempo',
    description: 'The assassin holds up to {{cap}}. Each adds 1 to every hit of a card’s attack.',
  },
  poise: {
    name: 'Poise',
    description:
      'The archer holds up to {{cap}}. The next Attack card spends it all, for +{{boost}}% damage each.',
  },
  ...cardKeyword,
  wounded: { name: 'Wounded', description: 'At half HP or less.' },
  direct: {
    name: 'Direct damage',
    description:
      'Not an attack: strength, weak, vulnerable, dodge and armour do not change it. Block absorbs it, and focus doubles it on an Attack card.',
  },
} satisfies Record<Status, object> & Record<string, object>;

export const cardKind = {
  attack: {
    name: 'Attack',
    description: 'Focus doubles its damage, and strength adds to its hits.',
  },
  skill: { name: 'Skill', description: 'Defends, prepares or hinders.' },
  power: {
    name: 'Power',
    description: 'Stays in force for the rest of the fight, and leaves the piles.',
  },
  wound: {
    name: 'Wound',
    description: 'Gone when the fight ends. You cannot simply throw it away.',
  },
  curse: {
    name: 'Curse',
    description: 'Stays in the deck until it is removed. You cannot simply throw it away.',
  },
  stance: { name: 'Stance', description: 'Changes how one hero fights until it is replaced.' },
  instant: { name: 'Instant', description: 'A tactic that takes effect at once.' },
  rule: { name: 'Field rule', description: 'A tactic that changes the battlefield for a while.' },
};

export const cards = {
  label: '{{name}}, {{cost}} energy. {{text}}',
  upgraded: '{{name}}+',
  forging: '{{label}} {{value}}/{{goal}}',
  stacks: '{{name}} {{amount}}',
  empty: 'No cards here.',
  pileTitle: '{{title}} ({{count}})',
  displaced: 'Hand full: {{name}} goes on top of the draw pile.',
  scaledInField: 'In the field, damage, block and healing grow with the hero’s card power.',
  deck: 'Deck',
  drawPile: 'Draw pile',
  discardPile: 'Discards',
  relics: 'Relics',
  statuses: 'Effects',
};

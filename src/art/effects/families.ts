import { CARDS } from '../../content/cards/cards';
import { ENEMIES } from '../../content/enemies/enemies';
import { SKILLS } from '../../content/frontier/skills';
import type { Family } from '../../content/pieces';
import { POTIONS } from '../../content/potions';
import type { Status } from '../../rules/effects/statuses';
import type { Origin } from '../../rules/effects/vocabulary';

/** An effect has three flat tones: these two, and a white core. */
export interface Tones {
  readonly edge: string;
  readonly body: string;
}

export const FAMILY_TONES: Readonly<Record<Family, Tones>> = {
  slash: { edge: '#d4213f', body: '#ff9d9d' },
  arrow: { edge: '#0b8573', body: '#7df5c8' },
  fire: { edge: '#e8341c', body: '#ffb52e' },
  ice: { edge: '#1782d6', body: '#93e6ff' },
  lightning: { edge: '#4a3be8', body: '#ffe93d' },
  poison: { edge: '#2c6e1c', body: '#a8f53c' },
  holy: { edge: '#f29a00', body: '#ffe680' },
  shadow: { edge: '#1d0f33', body: '#b06bff' },
  shield: { edge: '#21479e', body: '#8ab8ff' },
  arcane: { edge: '#b91fc9', body: '#ffa0f2' },
  rally: { edge: '#b8480c', body: '#ffc14d' },
};

export const FAMILIES = Object.keys(FAMILY_TONES) as Family[];

const OF_CARDS = new Map(CARDS.map(({ id, art }) => [id, art.family]));
const OF_POTIONS = new Map(POTIONS.map(({ id, art }) => [id, art.family]));
const OF_SKILLS = new Map(SKILLS.map(({ id, art }) => [id, art.family]));

/** Only cards, potions, skills and spells have one. */
export function familyOf(origin: Origin | undefined): Family | undefined {
  if (!origin) return undefined;
  const { kind, id } = origin;
  if (kind === 'card') return OF_CARDS.get(id);
  if (kind === 'potion') return OF_POTIONS.get(id);
  return kind === 'skill' || kind === 'spell' ? OF_SKILLS.get(id) : undefined;
}

const OF_SHOTS: Readonly<Record<string, Family>> = {
  arrow: 'arrow',
  fire: 'fire',
  shell: 'fire',
  frost: 'ice',
  lightning: 'lightning',
  shadow: 'shadow',
};

/** The family of what an enemy shoots, unless it fights hand to hand. */
export function shotFamilyOf(enemyId: string): Family | undefined {
  const shot = ENEMIES.find(({ id }) => id === enemyId)?.shot;
  return shot ? (OF_SHOTS[shot] ?? 'arcane') : undefined;
}

type Gain =
  | { readonly type: 'healed' | 'blockGained' }
  | { readonly type: 'statusGained'; readonly status?: Status };

const OF_STATUSES: Partial<Record<Status, Family>> = {
  burn: 'fire',
  frost: 'ice',
  frozen: 'ice',
  mending: 'holy',
  zeal: 'holy',
  poison: 'poison',
  weak: 'shadow',
  vulnerable: 'shadow',
  dodge: 'shadow',
  thorns: 'shield',
};

/** On a friend, these would look like a wound. */
const WOUNDING: readonly Family[] = ['slash', 'arrow', 'poison'];

/** How healing, block or a status is shown, when a card of the family `played` gives it. */
export function familyOfGain(gain: Gain, played: Family | undefined): Family {
  if (played && !WOUNDING.includes(played)) return played;
  if (gain.type === 'statusGained') return (gain.status && OF_STATUSES[gain.status]) ?? 'rally';
  return gain.type === 'healed' ? 'holy' : 'shield';
}

import type { Operation } from '../../rules/effects/vocabulary';
import { paint } from '../pictures/paint';
import type { CardPiece } from '../pieces';
import { damage, energy, give } from './operations';
import { copyThis, discard, grow } from './pileOperations';
import { circle } from './shapes';

const { sky, hero, foe, thing, icon, fx } = paint;

type Burden = Omit<CardPiece, 'owner' | 'kind' | 'rarity' | 'effects' | 'upgrade'> &
  Partial<Pick<CardPiece, 'effects'>>;

function burden(kind: 'wound' | 'curse', card: Burden): CardPiece {
  return {
    owner: null,
    kind,
    comesFrom: kind,
    rarity: 'common',
    effects: [],
    upgrade: {},
    ...card,
  };
}

const wound = (card: Burden): CardPiece => burden('wound', card);
const curse = (card: Burden): CardPiece => burden('curse', card);

/** It grows with its holder's card power, so that it hurts as much in the field as in a duel. */
function bite(amount: number): Operation {
  return damage(amount, { to: 'self', scaled: true });
}

/** Wounds last for a fight, and curses until they are removed from the deck. */
export const BURDENS: readonly CardPiece[] = [
  wound({
    id: 'Gash',
    art: {
      glyph: 'bleeding-wound',
      scheme: 'red',
      family: 'slash',
      picture: [
        sky('shadow', 'split'),
        fx('claws', 'centre', { size: 1.2, hue: 'red' }),
        fx('drops'),
      ],
    },
    cost: 0,
    keywords: ['unplayable'],
  }),
  wound({
    id: 'Daze',
    art: {
      glyph: 'knocked-out-stars',
      scheme: 'slate',
      family: 'shadow',
      picture: [
        sky('dusk', 'swirl'),
        hero('hurt', 'centre', { who: 'warrior', size: 1.2 }),
        icon('knocked-out-stars', 'gold', 'topRight', { size: 0.5 }),
      ],
    },
    cost: 0,
    keywords: ['exhaust'],
    effects: [give('vulnerable', 1, { to: 'self' })],
  }),
  wound({
    id: 'Scorch',
    art: {
      glyph: 'burning-embers',
      scheme: 'orange',
      family: 'fire',
      picture: [
        sky('shadow', 'spot'),
        fx('flames', [100, 100], { size: 1.3 }),
        hero('hurt', 'centre', { who: 'archer' }),
      ],
    },
    cost: 0,
    keywords: ['unplayable'],
    whenHeld: [bite(3)],
  }),
  wound({
    id: 'Splinter',
    art: {
      glyph: 'thorny-vine',
      scheme: 'green',
      family: 'slash',
      picture: [sky('swamp', 'rush'), fx('thorns'), icon('hand', 'bone', 'centre', { size: 0.65 })],
    },
    cost: 1,
    keywords: ['retain', 'exhaust'],
  }),
  wound({
    id: 'Frostbite',
    art: {
      glyph: 'frozen-body',
      scheme: 'blue',
      family: 'ice',
      picture: [
        sky('night', 'disc', 'peaks'),
        fx('spikes', 'bottom'),
        hero('cower', 'centre', { who: 'assassin', hue: 'ice' }),
        fx('snow'),
      ],
    },
    cost: 0,
    keywords: ['unplayable'],
    whenDrawn: [give('weak', 1, { to: 'self' })],
  }),
  wound({
    id: 'Goo',
    art: {
      glyph: 'dripping-goo',
      scheme: 'venom',
      family: 'poison',
      picture: [
        sky('grave', 'rings'),
        foe('slimelet', 'standing', 'bottomLeft'),
        foe('slimelet', 'standing', 'bottomRight'),
        icon('dripping-goo', 'venom', [100, 70]),
      ],
    },
    cost: 1,
    keywords: ['exhaust'],
    whenHeld: [copyThis('draw')],
  }),
  wound({
    id: 'LitBomb',
    art: {
      glyph: 'sparky-bomb',
      scheme: 'red',
      family: 'fire',
      picture: [
        sky('blood', 'rush'),
        fx('burst', [140, 76]),
        icon('unlit-bomb', 'dark', [136, 84], { size: 0.75 }),
        hero('cower', 'left', { who: 'magician' }),
      ],
    },
    cost: 2,
    keywords: ['exhaust'],
    shape: circle(72),
    effects: [damage(9, { to: 'aoe' })],
    whenHeld: [bite(7)],
  }),
  curse({
    id: 'Dread',
    art: {
      glyph: 'terror',
      scheme: 'dusk',
      family: 'shadow',
      picture: [
        sky('grave', 'disc'),
        fx('lurker', [122, 76], { size: 1.2 }),
        hero('cower', 'bottomLeft', { who: 'warrior', size: 0.8 }),
      ],
    },
    cost: 0,
    keywords: ['unplayable'],
    whenDrawn: [energy(-1)],
  }),
  curse({
    id: 'Debt',
    art: {
      glyph: 'scroll-unfurled',
      scheme: 'gold',
      family: 'shadow',
      picture: [
        sky('shadow', 'spot'),
        icon('scroll-unfurled', 'bone'),
        thing('skull', 'centre', { size: 0.4 }),
        fx('coins'),
      ],
    },
    cost: 2,
    keywords: ['innate', 'retain', 'exhaust'],
    whenHeld: [bite(1), grow('damage', 1)],
  }),
  curse({
    id: 'BloodPact',
    art: {
      glyph: 'quill-ink',
      scheme: 'red',
      family: 'shadow',
      picture: [
        sky('shadow', 'diamond'),
        fx('runes', 'centre', { hue: 'red' }),
        icon('quill-ink', 'bone', 'centre', { size: 0.7 }),
        fx('drops'),
      ],
    },
    cost: 0,
    effects: [bite(5), energy(1)],
    whenHeld: [bite(2)],
  }),
  curse({
    id: 'Butterfingers',
    art: {
      glyph: 'butter',
      scheme: 'gold',
      family: 'shadow',
      picture: [
        sky('grave', 'fall'),
        thing('dagger', 'bottomRight', { turn: 120, size: 0.6 }),
        fx('cards', 'topRight', { turn: 40, size: 0.6 }),
        hero('hurt', 'left', { who: 'assassin' }),
      ],
    },
    cost: 0,
    keywords: ['unplayable'],
    whenDrawn: [discard(1, { pick: 'random' })],
  }),
];

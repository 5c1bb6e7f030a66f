import { describe, expect, it } from 'vitest';
import { CLASS_CARDS } from '../../../src/content/cards/classCards';
import { CATALOGUE } from '../../../src/content/catalogue';
import { previewCard } from '../../../src/rules/battle/orders/cardPreviews';
import { faceOf } from '../../../src/rules/cards/card';
import type { PileCard, Piles } from '../../../src/rules/cards/piles';
import type { Phrase } from '../../../src/rules/core/phrase';
import { tableOf } from '../../../src/rules/core/table';
import { liveTextOf } from '../../../src/rules/duel/previews';
import type { Combatant } from '../../../src/rules/effects/combatant';
import type { Condition, Operation } from '../../../src/rules/effects/vocabulary';
import { loadTranslator } from '../../../src/text/translator';
import { battleOf, deckOf, engage, heroEntry, order, run, tile, wave } from '../../support/battle';
import { doAsWritten, readingsOf, readPower, sceneOf, type Scene } from '../../support/cardReader';
import { command, duelOf, endTurn, foe, PLAIN_CLASSES } from '../../support/duel';

const english = await loadTranslator('en');
const korean = await loadTranslator('ko');

/** A hero and two harmless enemies, in either host. */
interface Bench {
  hero: Combatant;
  foes: readonly Combatant[];
  piles: Piles;
  hpPerStrength: number;
  /** Called once a situation has been arranged. */
  refresh?(): void;
  textOf(card: PileCard): Phrase[];
  play(card: PileCard): void;
  nextTurn(): void;
}

const FILLER = Array<string>(12).fill('MagicGuard');

/** Whom a shape reaches has tests of its own, so these cards reach whom their text names. */
const SHAPELESS = tableOf(
  Object.values(CATALOGUE.cards).map((card) => ({
    ...card,
    shape: undefined,
    upgrade: { ...card.upgrade, shape: undefined },
  })),
);

function duelBench(): Bench {
  const duel = duelOf(FILLER, [foe(1000), foe(1000)]);
  return {
    ...duel.state,
    hpPerStrength: 0,
    textOf: (card) => liveTextOf(duel, card, 1),
    play: (card) => command(duel, { type: 'play', cardId: card.id, targetId: 1 }),
    nextTurn: () => endTurn(duel),
  };
}

function fieldBench(classId: string): Bench {
  const battle = battleOf(
    {
      heroes: [heroEntry(`human:${classId}`, tile(23, 14), FILLER, 12)],
      waves: [wave([{ enemyId: 'dummy' }, { enemyId: 'dummy' }])],
      cards: { tactics: [], relicPool: [] },
    },
    { tables: { cards: SHAPELESS, classes: PLAIN_CLASSES } },
  );
  const foes = engage(battle, tile(24, 14), tile(23, 15));
  const { state } = battle;
  const aimOf = ({ card_id }: PileCard) =>
    CATALOGUE.cards[card_id]!.kind === 'attack' ? { targetId: foes[0]!.id } : {};
  battle.state.heroes[0]!.targetId = foes[0]!.id;
  return {
    hero: state.heroes[0]!,
    foes,
    piles: state.piles,
    hpPerStrength: CATALOGUE.heroTuning.hpPerStr,
    refresh: () => battle.changed(state.heroes[0]!),
    textOf: (card) => previewCard(battle, card, aimOf(card)),
    play: (card) => order(battle, { type: 'playCard', pileCardId: card.id, ...aimOf(card) }),
    nextTurn() {
      const { turn } = state;
      run(battle, Infinity, () => state.turn > turn);
    },
  };
}

const HOSTS = { 'a duel': duelBench, 'the field': fieldBench };

const SITUATIONS: Record<string, (bench: Bench) => void> = {
  'at full HP, with no block and a full hand': ({ piles }) => expect(piles.hand).toHaveLength(5),
  'wounded and blocking, late in a turn, against wounded, weak and poisoned enemies'({
    hero,
    foes,
    piles,
  }) {
    Object.assign(hero, { hp: 20, block: 9 });
    piles.hand.length = 2;
    piles.playedThisTurn = 2;
    for (const each of foes) {
      each.hp = each.maxHp / 2;
      Object.assign(each.statuses, { poison: 3, weak: 1 });
      each.appliers.poison = { id: hero.id, percent: 100, origin: { kind: 'card', id: 'Fester' } };
      each.block = 2;
    }
  },
  'strong, weak and focused, one HP short of full'({ hero }) {
    hero.hp -= 1;
    Object.assign(hero.statuses, { strength: 3, weak: 1, focus: 1 });
  },
};

function nearlyKill({ hero, foes }: Bench) {
  hero.hp = 20;
  foes[0]!.hp = 1;
}

/** Arranged as well, for the cards that wait for them. */
const OPENINGS: Partial<Record<Condition, (bench: Bench) => void>> = {
  targetVulnerable: ({ foes }) => Object.assign(foes[0]!.statuses, { vulnerable: 1 }),
  targetFrozen: ({ foes }) => Object.assign(foes[0]!.statuses, { frozen: 1 }),
  tempoFull: ({ hero }) => Object.assign(hero.statuses, { tempo: 3 }),
  targetDead: nearlyKill,
  killed: nearlyKill,
};

function situationsFor(form: string) {
  const { effects } = faceOf(CATALOGUE.cards, deckOf([form])[0]!);
  const openings = effects.flatMap(({ when }) => (when && OPENINGS[when]) ?? []);
  return [...Object.values(SITUATIONS), ...openings];
}

/** Puts a card in the hand, in place of the first. */
function deal({ piles, hero }: Bench, id: string): PileCard {
  const card = { ...deckOf([id])[0]!, id: 9000 + piles.spent.length, ownerId: hero.id };
  piles.hand[0] = card;
  return card;
}

const look = ({ hero, foes, piles, hpPerStrength }: Bench) =>
  sceneOf(hero, foes, piles, hpPerStrength);

const isLasting = (card: PileCard) =>
  faceOf(CATALOGUE.cards, card).effects.some(({ op }) => op === 'power');

/** The scene that playing a card should leave, going by its cost and its text alone. */
function promisedBy(bench: Bench, card: PileCard): Scene {
  const { cost, costsX, kind } = faceOf(CATALOGUE.cards, card);
  const scene = look(bench);
  scene.energy = costsX ? 0 : scene.energy - cost;
  scene.hand -= 1;
  if (kind === 'attack' && scene.hero.statuses.focus > 0) scene.hero.statuses.focus -= 1;
  if (kind === 'attack') scene.hero.statuses.poise = 0;
  if (!isLasting(card))
    for (const line of bench.textOf(card)) doAsWritten(scene, english.phrase(line));
  scene.played += 1;
  return scene;
}

/** Which enemy a random blow falls on is not promised, so their HP and block are added up. */
function pooled({ foes, ...rest }: Scene) {
  return { ...rest, foes: foes.reduce((sum, { hp, block }) => sum + hp + block, 0) };
}

function expectScene(bench: Bench, promised: Scene[], text: string) {
  if (text.includes('random')) expect(promised.map(pooled)).toContainEqual(pooled(look(bench)));
  else expect(promised).toContainEqual(look(bench));
}

/** The card that brings each moment about. */
const PROBES: Record<string, string> = {
  'on a hit': 'EnergyBolt',
  'on playing a card': 'EnergyBolt',
  'on playing an Attack': 'EnergyBolt',
  'on playing a Skill': 'MagicGuard',
};

/** Brings about a power's moment often enough for it to fire twice. */
function expectPower(bench: Bench, text: string) {
  const { moment, every, effect } = readPower(text);
  for (let time = 1; time <= every * 2; time += 1) {
    const outcomesFrom = (before: Scene) =>
      readingsOf(effect).map((reading) => {
        const scene = structuredClone(before);
        if (time % every === 0) doAsWritten(scene, reading);
        return scene;
      });
    if (moment === 'each turn') {
      for (const each of bench.foes) each.statuses.poison = 0;
      const scene = look(bench);
      Object.assign(scene.hero, { block: 0, statuses: { ...scene.hero.statuses, weak: 0 } });
      const held = ({ block, statuses }: Scene['hero']) => ({ block, statuses });
      bench.nextTurn();
      expect(outcomesFrom(scene).map(({ hero }) => held(hero))).toContainEqual(held(bench.hero));
    } else {
      expect(Object.keys(PROBES)).toContain(moment);
      bench.piles.energy = 1;
      const probe = deal(bench, PROBES[moment]!);
      const outcomes = outcomesFrom(promisedBy(bench, probe));
      bench.play(probe);
      expectScene(bench, outcomes, text);
    }
  }
}

const FORMS = CLASS_CARDS.flatMap(({ id, owner }) => {
  const classId = CATALOGUE.jobs[owner!]?.classId ?? owner!;
  return [id, `${id}+`].map((form) => [form, classId] as const);
});

const READ_OPERATIONS = [
  'attack',
  'damage',
  'block',
  'heal',
  'status',
  'draw',
  'energy',
  'cleanse',
  'spend',
];

function isReadable(operation: Operation): boolean {
  if (operation.op !== 'power') {
    const setsOffMore = operation.op === 'status' && operation.status === 'burn';
    return READ_OPERATIONS.includes(operation.op) && !('hitsPer' in operation) && !setsOffMore;
  }
  const [trigger, ...others] = operation.perks.triggers ?? [];
  if (!trigger || others.length > 0 || operation.perks.modifiers) return false;
  const isProbed = ['turnStart', 'hit', 'cardPlayed'].includes(trigger.on);
  const isPlain = [undefined, 'attackCard', 'skillCard'].includes(trigger.when);
  return (
    isProbed &&
    isPlain &&
    trigger.effects.every((each) => isReadable(each) && each.op !== 'attack' && !('bonus' in each))
  );
}

/** In the field what these do also depends on card power, on distance or on rounding. */
const READ_IN_DUELS = ['double', 'spread', 'quicken', 'make', 'grow'];

function isReadableInDuel(operation: Operation): boolean {
  const burns = operation.op === 'status' && operation.status === 'burn';
  return burns || 'hitsPer' in operation || READ_IN_DUELS.includes(operation.op);
}

/** Other cards, such as those that ask for a choice, are played in the tests of their operations. */
function readableIn(host: string) {
  const canRead = (operation: Operation) =>
    isReadable(operation) || (host === 'a duel' && isReadableInDuel(operation));
  return FORMS.filter(([form]) => {
    const { effects, costsX, kind } = faceOf(CATALOGUE.cards, deckOf([form])[0]!);
    const isPlain = (kind !== 'power' || effects.length === 1) && (!costsX || host === 'a duel');
    return isPlain && effects.every(canRead);
  });
}

describe.each(Object.entries(HOSTS))('in %s, a card does what its text says', (host, benchFor) => {
  it.each(readableIn(host))('%s', (form, classId) => {
    for (const arrange of situationsFor(form)) {
      const bench = benchFor(classId);
      arrange(bench);
      bench.refresh?.();
      const card = deal(bench, form);
      const text = bench.textOf(card).map(english.phrase).join('. ');
      const promised = promisedBy(bench, card);
      bench.play(card);
      expectScene(bench, [promised], text);
      if (isLasting(card)) expectPower(bench, text);
    }
  });
});

it('gives every card the same numbers in Korean as in English', () => {
  const bench = duelBench();
  // English has "a" for 1.
  const numbers = (words: string) =>
    (words.match(/\d+/g) ?? []).filter((each) => each !== '1').toSorted();
  for (const [form] of FORMS) {
    for (const line of bench.textOf(deal(bench, form))) {
      expect(korean.phrase(line), form).not.toMatch(/[a-z]{2}/i);
      expect(numbers(korean.phrase(line)), form).toEqual(numbers(english.phrase(line)));
    }
  }
});

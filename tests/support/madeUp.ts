import { attack, block, draw, give, heal } from '../../src/content/cards/operations';
import { discard } from '../../src/content/cards/pileOperations';
import { CATALOGUE } from '../../src/content/catalogue';
import type { CardDef } from '../../src/rules/cards/card';
import type { Catalogue } from '../../src/rules/catalogue';
import { tableOf } from '../../src/rules/core/table';
import type { DuelSetup } from '../../src/rules/duel/definitions';
import { createDuel } from '../../src/rules/duel/duel';
import type { RuleChanges } from '../../src/rules/effects/ruleChanges';
import type { Operation } from '../../src/rules/effects/vocabulary';
import { duelSetup, foe } from './duel';

function card(id: string, effects: Operation[], own: Partial<CardDef> = {}): CardDef {
  const kind = effects[0]?.op === 'attack' ? 'attack' : 'skill';
  return { id, owner: 'warrior', kind, rarity: 'common', cost: 1, effects, upgrade: {}, ...own };
}

/** Plain cards, whose numbers no change of balance moves. */
const CARDS = [
  card('Hit', [attack(10)], { upgrade: { effects: [attack(13)] } }),
  card('Jab', [attack(10)], { cost: 0 }),
  card('Smash', [attack(10)], { cost: 2 }),
  card('Flurry', [attack(1, { hitsPer: 'energySpent' })], { cost: 0, costsX: true }),
  card('Guard', [block(10)]),
  card('Mend', [heal(10)]),
  card('Peek', [draw(1)]),
  card('Once', [block(1)], { keywords: ['exhaust'] }),
  card('Toss', [discard(1, { pick: 'random' })]),
  card('Duck', [give('dodge', 1)]),
  card('Taint', [give('poison', 3), give('weak', 1), give('burn', 3), give('frost', 2)]),
  card('Sweep', [attack(10)], { shape: { kind: 'nova', radius: 100 } }),
  card('Lance', [attack(10)], { shape: { kind: 'line', length: 100, width: 40 } }),
  card('Ward', [block(10)], { shape: { kind: 'ward', reach: 200, radius: 80, times: 2 } }),
  card('Hop', [block(1)], { shape: { kind: 'blink', reach: 300, radius: 40 } }),
];

/** The game's content with those cards, and a relic called `changed` that has these rules. */
export function catalogueWith(rules: RuleChanges = {}): Catalogue {
  const changed = {
    id: 'changed',
    rarity: 'common',
    worksInDuels: true,
    perks: { rules },
  } as const;
  return {
    ...CATALOGUE,
    cards: { ...CATALOGUE.cards, ...tableOf(CARDS) },
    relics: { ...CATALOGUE.relics, changed },
  };
}

/** A warrior's duel under changed rules. */
export function duelUnder(
  rules: RuleChanges,
  deck: string[],
  foes = [foe(100)],
  own: Partial<DuelSetup> = {},
) {
  const defs = foes.map((def, slot) => ({ ...def, id: `foe${slot}` }));
  const encounters = tableOf([
    { id: 'test', tier: 'opening', land: 'forest', foes: defs } as const,
  ]);
  const catalogue = { ...catalogueWith(rules), duelFoes: tableOf(defs), encounters };
  const hero = { name: null, race_id: 'human', class_id: 'warrior', job_id: null };
  return createDuel(
    catalogue,
    duelSetup(deck, { encounterId: 'test', hero, relics: ['changed'], ...own }),
  );
}

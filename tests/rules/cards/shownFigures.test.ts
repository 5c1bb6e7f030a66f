import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { clickAiming } from '../../../src/play/battle/clickAiming';
import { handView } from '../../../src/play/battle/views/cardViews';
import { fieldFaceOf } from '../../../src/rules/battle/orders/cardAim';
import { previewCard, previewSkill } from '../../../src/rules/battle/orders/cardPreviews';
import { applyCommand } from '../../../src/rules/battle/simulation';
import { faceOf } from '../../../src/rules/cards/card';
import { effectsIn } from '../../../src/rules/cards/cardText';
import { hasKeyword } from '../../../src/rules/cards/keywords';
import { playCard } from '../../../src/rules/cards/playCard';
import { hashOf } from '../../../src/rules/core/hash';
import { aimAt, createDuel } from '../../../src/rules/duel/duel';
import { createHost } from '../../../src/rules/duel/host';
import { intentsOf, liveTextOf } from '../../../src/rules/duel/previews';
import { playFoesTurn } from '../../../src/rules/duel/turns';
import { isTactic } from '../../../src/rules/effects/conditions';
import { describeOperations } from '../../../src/rules/effects/describe';
import { ownersReader } from '../../../src/rules/effects/operationRule';
import { enqueue, settle } from '../../../src/rules/effects/queue';
import { DUEL_WORDING } from '../../../src/rules/effects/sharedOperations';
import type { Operation } from '../../../src/rules/effects/vocabulary';
import { battleOf, deckOf, dummy, engage, heroEntry, tile, wave } from '../../support/battle';
import { duelOf, duelSetup, foe } from '../../support/duel';
import { arrange, expectAsShown, situation, watch, type Situation } from '../../support/figures';

// Every piece in the catalogue is tried, so new content is covered as soon as it is defined.

const FILLER = Array<string>(8).fill('MagicGuard');
const TRIES = 4;

function forSituations(seed: string, check: (given: Situation) => void) {
  const property = fc.property(situation, check);
  const options = { seed: parseInt(hashOf(seed).slice(0, 7), 16), endOnFailure: true };
  fc.assert(property, { ...options, numRuns: TRIES });
}

function duelIn(given: Situation) {
  const foes = given.foes.map(() => foe(300));
  const duel = duelOf(FILLER, foes, { relics: given.relics });
  arrange(given, duel.state.hero, duel.state.foes, duel.state.piles);
  return duel;
}

function fieldIn(given: Situation, classId = 'magician', skills: string[] = [], partner?: string) {
  const enemies = given.foes.map(({ armour }, index) =>
    dummy({ id: `foe${index}`, hp: 900, armour, magicArmour: 50 - armour }),
  );
  const hero = heroEntry(`human:${classId}`, tile(23, 14), FILLER, given.level);
  const battle = battleOf(
    {
      heroes: partner ? [hero, heroEntry(`elf:${partner}`, tile(22, 14), [], 9)] : [hero],
      waves: [wave(enemies.map(({ id }) => ({ enemyId: id })))],
      cards: { tactics: [], relicPool: [] },
      relics: given.relics,
    },
    { enemies },
  );
  const { heroes, piles } = battle.state;
  const tiles = [tile(24, 14), tile(23, 15), tile(15, 8)].slice(0, enemies.length);
  const foes = engage(battle, ...tiles);
  arrange(given, heroes[0]!, foes, piles);
  battle.changed(heroes[0]!);
  const casterId = heroes[0]!.id;
  battle.state.skills.push(...skills.map((skillId) => ({ skillId, casterId, ticksLeft: 0 })));
  return { battle, hero: heroes[0]!, targetId: foes[given.target % foes.length]!.id };
}

const PLAYABLE = Object.values(CATALOGUE.cards).filter((def) => !hasKeyword(def, 'unplayable'));
const FORMS = PLAYABLE.flatMap((def) => [def.id, `${def.id}+`].map((form) => ({ form, ...def })));

describe('a card in the hand shows the figures that it then gives', () => {
  it('in a duel', () => {
    for (const { form } of FORMS.filter(({ kind }) => !isTactic(kind))) {
      forSituations(form, (given) => {
        const duel = duelIn(given);
        const { state } = duel;
        const card = { ...deckOf([form])[0]!, id: 99, ownerId: state.hero.id };
        const printed = faceOf(CATALOGUE.cards, card);
        const face = { ...printed, effects: effectsIn(DUEL_WORDING.glossary, printed) };
        const targetId = state.foes[given.target % state.foes.length]!.id;
        state.piles.hand[0] = card;
        const before = JSON.stringify(state);
        const text = liveTextOf(duel, card, targetId);
        expect(JSON.stringify(state)).toBe(before);
        const host = createHost(duel.catalogue, state);
        const performed = watch(host);
        playCard(host, host.dealer, { card, face, aim: aimAt(state, targetId) });
        expectAsShown(form, text, face.effects, performed);
      });
    }
  });

  it('in the field, with the enemy that is selected', () => {
    let played = 0;
    for (const { form, owner, kind, partner } of FORMS) {
      forSituations(form, (given) => {
        const classId = owner === null ? undefined : (CATALOGUE.jobs[owner]?.classId ?? owner);
        const { battle, hero, targetId } = fieldIn(given, classId, [], partner);
        const card = { ...deckOf([form])[0]!, id: 9999, ownerId: isTactic(kind) ? null : hero.id };
        battle.state.piles.hand[0] = card;
        const before = JSON.stringify(battle.state);
        const [shown] = handView(battle, { kind: 'enemy', unitId: targetId });
        expect(JSON.stringify(battle.state)).toBe(before);
        const aiming = clickAiming(shown!, { kind: 'enemy', unitId: targetId });
        expect(shown!.effects).toEqual(previewCard(battle, card, aiming));
        const { shape } = faceOf(CATALOGUE.cards, card);
        const performed = watch(battle);
        if (!applyCommand(battle, { type: 'playCard', pileCardId: card.id, ...aiming }).ok) return;
        played += 1;
        const { effects } = fieldFaceOf(battle, card);
        expectAsShown(form, shown!.effects, effects, performed, shape);
      });
    }
    expect(played).toBeGreaterThan(FORMS.length * TRIES * 0.8);
  });
});

it.each(Object.values(CATALOGUE.skills))('the skill $id gives the figures it shows', (skill) => {
  forSituations(skill.id, (given) => {
    const { battle, hero } = fieldIn(given, undefined, [skill.id]);
    const text = previewSkill(battle, skill, hero.id);
    const performed = watch(battle);
    expect(applyCommand(battle, { type: 'cast', skillId: skill.id }).ok).toBe(true);
    expectAsShown(skill.id, text, skill.effects, performed);
  });
});

/** A bonus and a draw depend on the moment, which a trigger's text cannot know. */
const isFixed = (operation: Operation) => !('bonus' in operation) && operation.op !== 'draw';

it('a relic’s trigger gives the figures that its owner reads, to a foe with no defences', () => {
  for (const { id, perks, worksInDuels } of Object.values(CATALOGUE.relics)) {
    const operations = (perks.triggers ?? []).flatMap(({ effects }) => effects);
    for (const operation of worksInDuels ? operations.filter(isFixed) : []) {
      forSituations(id, (given) => {
        const { catalogue, state } = duelIn(given);
        const host = createHost(catalogue, state);
        const text = describeOperations([operation], ownersReader(DUEL_WORDING, host, state.hero));
        const performed = watch(host);
        enqueue(host, [operation], { ...aimAt(state), origin: { kind: 'relic', id } });
        settle(host);
        expectAsShown(id, text, [operation], performed);
      });
    }
  }
});

it.each(Object.keys(CATALOGUE.encounters))('the enemies of %s do as their intents say', (id) => {
  forSituations(id, (given) => {
    const setup = duelSetup(FILLER, { encounterId: id, relics: given.relics, maxHp: 900, hp: 900 });
    const duel = createDuel(CATALOGUE, setup);
    const { state } = duel;
    arrange(given, state.hero, state.foes, state.piles);
    for (const each of state.foes) {
      Object.assign(each, { step: given.level, isDesperate: given.target % 2 === 1 });
    }
    const intents = intentsOf(duel);
    const host = createHost(CATALOGUE, state);
    const performed = watch(host);
    const moves: { foeId: number; index: number }[] = [];
    playFoesTurn(host, ({ id: foeId }) => moves.push({ foeId, index: performed.length }));
    for (const { foeId, parts: shown } of intents) {
      const parts = shown.filter(({ kind }) => !['frozen', 'sleep', 'reeling'].includes(kind));
      const done = moves
        .filter((move) => move.foeId === foeId)
        .map(({ index }) => performed[index]!);
      // A hero who falls is spared the rest.
      if (state.hero.hp > 0) expect(done).toHaveLength(parts.length);
      done.forEach((step, index) =>
        expectAsShown(id, parts[index]!.text, [step.operation], [step]),
      );
    }
  });
});

import { describe, expect, it } from 'vitest';
import { playDuel } from '../../../src/bots/duel/playDuel';
import { outlookOf } from '../../../src/bots/expedition/worth';
import { worthOfCommand } from '../../../src/bots/expedition/skilled';
import { CATALOGUE } from '../../../src/content/catalogue';
import { plainCard } from '../../../src/rules/cards/card';
import { sumOf } from '../../../src/rules/core/numbers';
import { createDuel, summaryOf } from '../../../src/rules/duel/duel';
import { intentsOf } from '../../../src/rules/duel/previews';
import { endOfDuel, pendingDuelOf } from '../../../src/rules/expedition/duels';
import { choicesOf } from '../../../src/rules/expedition/eventScenes';
import { legalCommands } from '../../../src/rules/expedition/legalCommands';
import { legendsForRun, withNewLegends } from '../../../src/rules/expedition/legends/remembering';
import { rivalOf } from '../../../src/rules/expedition/legends/shadeDeck';
import { createExpedition } from '../../../src/rules/expedition/newExpedition';
import { heroesOf } from '../../../src/rules/expedition/party';
import { reconcile } from '../../../src/rules/expedition/reconcile';
import { candidatesOf } from '../../../src/rules/expedition/recruit';
import { RUN_FORMAT } from '../../../src/save/run';
import { decode, encode } from '../../../src/save/slot';
import { after, edited, wander } from '../../support/expedition';
import {
  atLegendRecruit,
  fallenLegends,
  isAtShade,
  walkUntil,
  withLegends,
} from '../../support/legends';

const TUNING = CATALOGUE.expeditionTuning.legends;
const LEGENDS = fallenLegends();
const [FIRST] = LEGENDS;

describe('the Hall’s legends', () => {
  it('are bounded, and the least famous of earlier runs make way', () => {
    const crowd = Array.from({ length: TUNING.kept }, (_, index) => ({
      ...FIRST,
      legend_id: `${index}`,
      level: index === 5 ? 1 : 20,
    }));
    const newest = { ...FIRST, level: 1, traits: [] };
    const kept = withNewLegends(CATALOGUE, crowd, [newest]);
    expect(kept).toEqual([newest, ...crowd.toSpliced(5, 1)]);
    expect(withNewLegends(CATALOGUE, kept, [newest])).toEqual(kept);
  });

  it('keep a victor, however humble, for as long as one of the fallen can make way', () => {
    const victor = { ...FIRST, level: 1, traits: [], ending: { ...FIRST.ending, defeat: null } };
    const victors = Array.from({ length: TUNING.kept }, (_, index) => ({
      ...victor,
      legend_id: `${index}`,
    }));
    const famous = { ...FIRST, level: 40 };
    expect(withNewLegends(CATALOGUE, victors, [famous])).toEqual(victors);
    expect(withNewLegends(CATALOGUE, [famous, ...victors.slice(1)], [victors[0]])).toEqual(victors);
    expect(withNewLegends(CATALOGUE, [victor], [famous])).toEqual([victor]);
  });

  it('go along a few at a time, the newest among them, and only on a fresh seed', () => {
    const crowd = [
      ...LEGENDS,
      ...LEGENDS.map((each, index) => ({ ...each, legend_id: `${index}` })),
    ];
    const taken = legendsForRun(CATALOGUE, crowd, 'elm');
    expect(taken).toHaveLength(TUNING.perRun);
    expect(taken[0]).toEqual(FIRST);
    expect(after(withLegends(taken), { type: 'setSeed', seed: 'oak' })).toEqual(
      createExpedition(CATALOGUE, 'oak'),
    );
    expect(createExpedition(CATALOGUE, 'oak', 'link', taken).run_state.legends).toEqual([]);
  });
});

describe('a shade', () => {
  const met = walkUntil(withLegends(LEGENDS), isAtShade);

  it('is met in the first chapter of most runs', () => {
    function meets(seed: string): boolean {
      for (const { next } of wander(seed, withLegends([FIRST], seed))) {
        if (isAtShade(next)) return true;
        if (next.run_state.chapter_index > 0) break;
      }
      return false;
    }
    expect([...'abcdefghijkl'].filter(meets).length).toBeGreaterThan(6);
  });

  it('intends its old cards, and hands over the one that was promised', () => {
    const dueling = after(met, { type: 'chooseEvent', choiceId: 'duel' });
    const setup = pendingDuelOf(CATALOGUE, dueling);
    const [intent] = intentsOf(createDuel(CATALOGUE, setup));
    expect(FIRST.deck).toEqual(expect.arrayContaining(intent.cards));
    expect(intent.parts.map(({ kind }) => kind)).toContain('attack');

    const summary = { ...summaryOf(playDuel(CATALOGUE, setup, 'skilled')), won: true };
    const { result } = after(dueling, endOfDuel(dueling, summary)).run_state.pending;
    const { card_id } = result.granted_rewards.find(({ kind }) => kind === 'card');
    expect(FIRST.deck).toContainEqual(plainCard(card_id));
    expect(JSON.stringify(choicesOf(CATALOGUE, met)[0])).toContain(`card.${card_id}.name`);
  });

  it('hits about as hard with any card in the game as its deck', () => {
    for (const id of Object.keys(CATALOGUE.cards)) {
      const { pattern } = rivalOf(CATALOGUE, met, { ...FIRST, deck: [plainCard(id)] }).foe;
      const damage = sumOf(pattern.flat(), (each) =>
        each.op === 'attack' ? each.amount * (each.hits ?? 1) : 0,
      );
      expect(Math.abs(damage / pattern.length - TUNING.shade.damage), id).toBeLessThanOrEqual(4);
    }
  });

  it('is a choice that a bot can weigh', () => {
    const outlook = outlookOf(CATALOGUE, met);
    const worths = legalCommands(CATALOGUE, met).map((each) => worthOfCommand(outlook, each));
    expect(worths.length).toBeGreaterThan(1);
    expect(worths.filter((worth) => !Number.isFinite(worth))).toEqual([]);
  });

  it('is saved with the run, and gives way to an event if its class is gone', () => {
    expect(decode(RUN_FORMAT, encode(RUN_FORMAT, met))).toEqual({ status: 'ok', value: met });
    expect(reconcile(CATALOGUE, met)).toEqual(met);
    const lost = edited(met, ({ run_state }) => {
      run_state.legends = [{ ...FIRST, class_id: 'bard' }];
    });
    expect(isAtShade(reconcile(CATALOGUE, lost))).toBe(false);
  });
});

describe('a legend among the candidates', () => {
  const run = atLegendRecruit(LEGENDS);
  const strangers = candidatesOf(
    CATALOGUE,
    edited(run, ({ run_state }) => void (run_state.legends = [])),
  );
  const candidates = candidatesOf(CATALOGUE, run);
  const place = candidates.findIndex(({ legend_id }) => legend_id);

  it('replaces one, and pays in levels for a trait and two cards', () => {
    const [hero, replaced] = [candidates[place], strangers[place]];
    const legend = LEGENDS.find(({ legend_id }) => legend_id === hero.legend_id);
    expect(legend).not.toBe(FIRST);
    expect(candidates.toSpliced(place, 1)).toEqual(strangers.toSpliced(place, 1));
    expect(hero).toMatchObject({
      hero_display_name: legend.hero_display_name,
      traits: legend.traits.slice(0, 1),
      level: replaced.level - TUNING.price.trait - 2 * TUNING.price.card,
      equipment: replaced.equipment,
      job_id: null,
    });
    expect(hero.deck).toHaveLength(replaced.deck.length);
    expect(legend.deck).toEqual(expect.arrayContaining(hero.deck.slice(-2)));
    const joined = after(run, { type: 'recruit', candidate: place });
    expect(decode(RUN_FORMAT, encode(RUN_FORMAT, joined))).toEqual({ status: 'ok', value: joined });
  });

  it('brings nothing that it cannot pay for', () => {
    const green = edited(run, (copy) => {
      for (const hero of heroesOf(copy)) Object.assign(hero, { level: 1 });
    });
    expect(candidatesOf(CATALOGUE, green)[place]).toMatchObject({ level: 1, traits: [] });
  });
});

import { describe, expect, it } from 'vitest';
import { FAMILIES, familyOf } from '../../src/art/effects/families';
import { missileArt } from '../../src/art/effects/missileArt';
import { strikeFrames } from '../../src/art/effects/strikeArt';
import { EFFECTS } from '../../src/audio/effects';
import { CATALOGUE } from '../../src/content/catalogue';
import { fieldSceneOf } from '../../src/play/battle/fieldScene';
import { CardStrikes } from '../../src/stage/effects/cardStrikes';
import { heavyBlowsOf } from '../../src/stage/effects/heavyBlows';
import { HitTotals, MOST_TOTALS, type Amount } from '../../src/stage/effects/hitTotals';
import { Jolts, STOP_MS } from '../../src/stage/effects/jolts';
import type { Brush } from '../../src/stage/sprites/brush';
import { battleOf, dummy, engage, heroEntry, order, tile, wave } from '../support/battle';
import { openSession } from '../support/battleSession';

/** Notes what is drawn with it. */
function notingBrush() {
  const noted = { words: [] as string[], strikes: [] as unknown[], shots: [] as unknown[] };
  const brush = {
    context: {},
    inWorld: () => {},
    label: (words: string) => noted.words.push(words),
    resized: (drawing: unknown) => noted.strikes.push(drawing),
    transformed: (drawing: unknown) => noted.shots.push(drawing),
  };
  return { noted, brush: brush as unknown as Brush };
}

describe('families', () => {
  it('cover every card and skill, and each has a card', () => {
    const ofCards = Object.keys(CATALOGUE.cards).map((id) => familyOf({ kind: 'card', id }));
    expect(new Set(ofCards)).toEqual(new Set(FAMILIES));
    const skillIds = Object.keys(CATALOGUE.skills);
    expect(skillIds.filter((id) => !familyOf({ kind: 'skill', id }))).toEqual([]);
  });

  it('each have an effect, a shot and a sound of their own', () => {
    const all = FAMILIES.flatMap((family) => [
      ...[...strikeFrames(family), missileArt(family)].map(({ markup }) => markup),
      JSON.stringify(EFFECTS[family].tones),
    ]);
    expect(new Set(all).size).toBe(all.length);
    expect(all.filter((each) => /NaN|undefined/.test(each))).toEqual([]);
  });
});

describe('totals', () => {
  function hit(targetId: number, x: number, amount: number, own: Partial<Amount> = {}): Amount {
    const style = { size: 18, colour: '#fff' };
    return { sort: 'dealt', targetId, amount, at: { x, y: 0 }, style, ...own };
  }
  function shown(totals: HitTotals) {
    const { noted, brush } = notingBrush();
    const lettering = { countOf: (hits: number) => `x${hits}`, figureOf: String, isCalm: false };
    for (const ofCards of [false, true]) totals.paint(brush, lettering, ofCards);
    return noted.words;
  }

  it('merge the hits on one target or area, but not wounds with blows', () => {
    const totals = new HitTotals();
    const hits = [hit(1, 0, 5), hit(1, 300, 6), hit(2, 30, 7), hit(3, 0, 4, { sort: 'taken' })];
    for (const each of hits) totals.add(each);
    expect(shown(totals)).toEqual(['18', 'x3', '-4']);
    totals.advance(2000);
    expect(shown(totals)).toEqual([]);
  });

  it("stay few in a crowd, and always show a card's own number", () => {
    const totals = new HitTotals();
    for (let id = 0; id < 1000; id += 1) totals.add(hit(id, id * 100, 1));
    totals.add(hit(0, 0, 50, { isCards: true }));
    totals.add(hit(999, 99_900, 70, { isCards: true }));
    expect(shown(totals)).toHaveLength(MOST_TOTALS);
    expect(shown(totals)).toEqual(expect.arrayContaining(['50', '70']));
    totals.advance(16);
    totals.add(hit(0, 0, 60, { isCards: true }));
    expect(shown(totals)).toContain('60');
  });
});

describe('a card on the field', () => {
  function played(cardId: string, hp: number) {
    const heroes = [heroEntry('human:magician', tile(23, 14), [cardId])];
    const waves = [wave([{ enemyId: 'goblin' }])];
    const cards = { tactics: [], relicPool: [] };
    // A card with a shape shows that instead of a missile.
    const plain = { ...CATALOGUE.cards[cardId]!, shape: undefined };
    const tables = { cards: { ...CATALOGUE.cards, [cardId]: plain } };
    const enemies = [dummy({ id: 'goblin', hp })];
    const battle = battleOf({ heroes, waves, cards }, { enemies, tables });
    const targetId = engage(battle, tile(20, 14))[0]!.id;
    const pileCardId = battle.state.piles.hand[0]!.id;
    const events = order(battle, { type: 'playCard', pileCardId, targetId });
    return { scene: fieldSceneOf(battle), events, targetId };
  }
  function drawn(isCalm: boolean) {
    const { scene, events } = played('FireArrow', 1000);
    const strikes = new CardStrikes(scene);
    const { noted, brush } = notingBrush();
    strikes.react(events, isCalm);
    while (strikes.advance(20)) strikes.paint(brush);
    return { frames: [...new Set(noted.strikes)], shots: [...new Set(noted.shots)] };
  }

  it("flies and strikes in its family's way, or shows one frame under reduced motion", () => {
    expect(drawn(false)).toEqual({ frames: strikeFrames('fire'), shots: [missileArt('fire')] });
    expect(drawn(true)).toEqual({ frames: [strikeFrames('fire')[2]], shots: [] });
  });

  it('is heavy only if it takes most of an enemy, which it throws away from its hero', () => {
    const light = played('FireArrow', 100_000);
    expect(heavyBlowsOf(light.scene, light.events)).toEqual([]);
    const { scene, events, targetId } = played('FireArrow', 5);
    expect(heavyBlowsOf(scene, events)).toEqual([{ targetId, direction: -1 }]);
  });
});

describe('a jolt', () => {
  it('holds time back briefly, knocks its victim and lets go, and does not stutter', () => {
    const jolts = new Jolts();
    jolts.strike([{ targetId: 7, direction: -1 }]);
    expect([jolts.pass(50), jolts.pass(50)]).toEqual([0, 100 - STOP_MS]);
    expect(jolts.offsetOf(7)).toBeLessThan(0);
    expect(jolts.strike([])).toBe(false);
    expect(jolts.pass(300)).toBe(300);
    expect(jolts.offsetOf(7)).toBe(0);
  });

  it('changes nothing in the battle', () => {
    const [jolted, plain] = [openSession(), openSession()];
    const jolts = new Jolts();
    for (const session of [jolted, plain]) session.send({ type: 'callWave' });
    for (let frame = 0; frame < 400; frame += 1) {
      jolts.strike([]);
      jolted.advance(jolts.pass(30));
    }
    plain.runTo(jolted.battle.state.tick);
    expect(plain.battle.state.tick).toBeGreaterThan(100);
    expect(jolted.battle.state).toEqual(plain.battle.state);
  });
});

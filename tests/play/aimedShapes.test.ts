import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { cardPreviewOf } from '../../src/play/battle/aimPreview';
import { TICKS_PER_SECOND } from '../../src/rules/battle/clock';
import type { BattleEvent } from '../../src/rules/battle/events';
import { positionOf } from '../../src/rules/battle/units';
import type { CardDef } from '../../src/rules/cards/card';
import { centreOf } from '../../src/rules/core/geometry';
import { pickOne, streamOf } from '../../src/rules/core/random';
import { battleOf, deckOf, engage, heroEntry, order, tile, wave } from '../support/battle';
import { openSession } from '../support/battleSession';

const ROUNDS = 3;
const FOES = 14;
const COLUMNS = [4, 5, 6, 7, 9, 10, 11, 12, 13, 14];
const ROWS = [2, 3, 4, 5, 6, 7, 8];
const CLASSES = Object.keys(CATALOGUE.classes);

/** The four classes in a seeded crowd, with this card in the hand. */
function crowdedBattle({ id, owner }: CardDef, round: number) {
  const random = streamOf('shapes', id, round);
  const anyTile = () => tile(pickOne(random, COLUMNS), pickOne(random, ROWS));
  const holder = owner && (CATALOGUE.jobs[owner]?.classId ?? owner);
  const battle = battleOf({
    heroes: CLASSES.map((each, place) =>
      heroEntry(`human:${each}`, tile(8, 2 + 2 * place), each === holder ? [id] : []),
    ),
    waves: [wave(Array.from({ length: FOES }, () => ({ enemyId: 'dummy' })))],
    cards: { tactics: CLASSES.includes(holder ?? '') ? [] : deckOf([id]), relicPool: [] },
  });
  const foes = engage(battle, ...Array.from({ length: FOES }, anyTile));
  for (const foe of foes)
    Object.assign(foe.statuses, { poison: 2, weak: foe.id % 2, burn: 2, frost: 1 });
  for (const hero of battle.state.heroes) hero.hp = Math.ceil(hero.maxHp * 0.8);
  return { battle, aiming: round === 0 ? {} : { point: centreOf(anyTile()) } };
}

/** Those that the card's own effects reached. */
function touchedIn(events: readonly BattleEvent[]): number[] {
  const played = events.findLastIndex(({ type }) => type === 'cardPlayed');
  return events.slice(played).flatMap((event) => {
    if (event.type === 'flung') return event.unitId;
    if (event.type === 'damaged') return event.origin.kind === 'card' ? event.targetId : [];
    const isGain =
      event.type === 'healed' || event.type === 'blockGained' || event.type === 'statusGained';
    return isGain ? event.targetId : [];
  });
}

describe('the preview of a card', () => {
  it('marks exactly those whom each card then touches', () => {
    const faults: string[] = [];
    let plays = 0;
    for (const card of Object.values(CATALOGUE.cards)) {
      for (let round = 0; round < (card.shape ? ROUNDS : 1); round += 1) {
        const { battle, aiming } = crowdedBattle(card, round);
        const held = battle.state.piles.hand.find(({ card_id }) => card_id === card.id);
        const preview = held && cardPreviewOf(battle, held.id, aiming);
        if (!preview?.isAllowed) continue;
        const owner = battle.units.get(preview.shape?.ownerId ?? -1);
        const landing = preview.shape?.landing ?? (owner && positionOf(owner));
        const looks = () =>
          new Map(
            [...battle.units].map(([id, unit]) => [
              id,
              JSON.stringify([
                unit.statuses,
                unit.buffs,
                unit.stunnedUntil,
                unit.kind === 'hero' ? unit.stance : positionOf(unit),
              ]),
            ]),
          );
        const before = looks();
        const events = order(battle, { type: 'playCard', pileCardId: held!.id, ...aiming });
        const changed = [...looks()].filter(([id, look]) => (before.get(id) ?? look) !== look);
        const touched = new Set([...touchedIn(events), ...changed.map(([id]) => id)]);
        plays += 1;
        // An effect that is drawn by lot, or left on the ground, marks all whom it may reach.
        // The rest of these may come to nothing, or leave nothing to see.
        const mayMiss = /"(randomFoe|zone|telegraph|cleanse|goad|quicken|hitsPer)"/.test(
          JSON.stringify(card.effects),
        );
        // A class's own rhythm answers a play on its owner, whatever the card marks.
        const unmarked = [...touched].filter(
          (id) => !preview.unitIds.includes(id) && id !== held!.ownerId,
        );
        const untouched = mayMiss ? [] : preview.unitIds.filter((id) => !touched.has(id));
        if (unmarked.length > 0) faults.push(`${card.id} touched ${unmarked.length} unmarked`);
        if (untouched.length > 0) faults.push(`${card.id} missed ${untouched.length} marked`);
        if (owner) expect(positionOf(owner), card.id).toEqual(landing);
      }
    }
    expect(faults).toEqual([]);
    expect(plays).toBeGreaterThan(Object.keys(CATALOGUE.cards).length * 0.8);
  });
});

describe('time while a card is aimed', () => {
  it.each([
    [true, 1, TICKS_PER_SECOND],
    [true, 2, TICKS_PER_SECOND],
    [false, 1, 5 * TICKS_PER_SECOND],
  ] as const)('with slowing %s at %sx, five seconds are %s ticks', (slows, speed, ticks) => {
    const session = openSession();
    session.setSlowAiming(slows);
    session.setSpeed(speed);
    session.controls.set({
      aim: { kind: 'card', pileCardId: session.battle.state.piles.hand[0]!.id },
    });
    for (let frame = 0; frame < 50; frame += 1) session.advance(100.01);
    expect(session.battle.state.tick).toBe(ticks);
  });
});

import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import type { Piles } from '../../src/rules/cards/piles';
import type { CardShape } from '../../src/rules/cards/shape';
import type { Phrase } from '../../src/rules/core/phrase';
import type { Combatant } from '../../src/rules/effects/combatant';
import type { EffectEvent, EffectHost } from '../../src/rules/effects/host';
import { recipientsOf } from '../../src/rules/effects/recipients';
import { capOf } from '../../src/rules/effects/resources';
import { STATUSES } from '../../src/rules/effects/statuses';
import type { Operation } from '../../src/rules/effects/vocabulary';

const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));

const fighter = fc.record({
  statuses: fc.record(Object.fromEntries(STATUSES.map((id) => [id, between(-3, 3)]))),
  hpPercent: between(10, 100),
  block: between(-10, 15),
  armour: between(0, 50),
});

const relicIds = (isWanted: (hasModifiers: boolean) => boolean) =>
  Object.values(CATALOGUE.relics)
    .filter(({ perks }) => isWanted(perks.modifiers !== undefined))
    .map(({ id }) => id);

/** A moment of a fight. A status or block below 0 stands for none, so that none is common. */
export const situation = fc.record({
  hero: fighter,
  foes: fc.array(fighter, { minLength: 1, maxLength: 3 }),
  relics: fc
    .tuple(
      fc.subarray(relicIds((hasModifiers) => hasModifiers)),
      fc.subarray(
        relicIds((hasModifiers) => !hasModifiers),
        { maxLength: 3 },
      ),
    )
    .map((lists) => lists.flat()),
  target: between(0, 5),
  level: between(1, 30),
  hand: between(1, 5),
  drawPile: between(0, 3),
  played: between(0, 3),
  hundredths: between(0, 99),
});

export type Situation = typeof situation extends fc.Arbitrary<infer Value> ? Value : never;

export function arrange(
  given: Situation,
  hero: Combatant,
  foes: readonly Combatant[],
  piles: Piles,
) {
  [hero, ...foes].forEach((unit, index) => {
    const { statuses, hpPercent, block } = given.foes[index - 1] ?? given.hero;
    for (const id of STATUSES) unit.statuses[id] = Math.min(capOf(id), Math.max(0, statuses[id]!));
    unit.hp = Math.ceil((unit.maxHp * hpPercent) / 100);
    unit.block = Math.max(0, block);
  });
  const kept = given.hundredths;
  Object.assign(hero.fractions, { damageEffect: kept, blockEffect: kept, healEffect: kept });
  piles.hand.splice(given.hand);
  piles.draw.splice(given.drawPile);
  Object.assign(piles, { energy: 9, playedThisTurn: given.played });
}

/** One operation as it really ran. */
export interface Performed {
  operation: Operation;
  events: EffectEvent[];
  drawn: number;
  /** By unit, the stacks that a detonation found. */
  stacks: Map<number, number>;
  /** Whether it ended with one of its parties dead, or with a patient at full HP. */
  wasCutShort: boolean;
}

/** Lists every operation that a host runs from now on. */
export function watch<Unit extends Combatant>(host: EffectHost<Unit>): Performed[] {
  const performed: Performed[] = [];
  const [perform, emit] = [host.perform.bind(host), host.emit.bind(host)];
  let events: EffectEvent[] = [];
  host.emit = (event) => {
    events.push(event);
    emit(event);
  };
  host.perform = (operation, cast) => {
    const held = host.cards.inHand();
    const stacks = new Map<number, number>();
    if (operation.op === 'detonate') {
      for (const unit of recipientsOf(host, cast, operation, 'target')) {
        stacks.set(unit.id, unit.statuses[operation.status]);
      }
    }
    events = [];
    perform(operation, cast);
    const patients = events.flatMap((event) =>
      event.type === 'healed' ? host.unit(event.targetId)! : [],
    );
    const wasCutShort =
      operation.op === 'heal'
        ? patients.some(({ hp, maxHp }) => hp === maxHp)
        : cast.source.hp === 0 || cast.target?.hp === 0;
    performed.push({ operation, events, drawn: host.cards.inHand() - held, stacks, wasCutShort });
    events = [];
  };
  return performed;
}

/** A line and the lines that it wraps, outermost first. */
function layersOf(line: Phrase): Phrase[] {
  const inner = line.values?.effect;
  return typeof inner === 'object' && 'key' in inner ? [line, ...layersOf(inner)] : [line];
}

function amountsGiven({ operation, events }: Performed): number[] {
  let overkill = 0;
  return events.flatMap((event) => {
    if (event.type === 'damaged') {
      const isRetaliation = STATUSES.some((id) => id === event.origin.kind);
      // A relic may pass what is left of a killing blow on to another enemy.
      const isSpilt =
        operation.op === 'attack'
          ? event.kind !== 'attack'
          : overkill > 0 && event.amount + event.blocked === overkill;
      overkill = event.amount - event.hpLost;
      return isRetaliation || isSpilt ? [] : [event.amount + event.blocked];
    }
    const expected = { block: 'blockGained', heal: 'healed', status: 'statusGained' };
    const isOwn = Object.entries(expected).some(
      ([op, type]) => op === operation.op && type === event.type,
    );
    // Frost may freeze its holder as well.
    if ('status' in event && 'status' in operation && event.status !== operation.status) return [];
    return isOwn && 'amount' in event ? [event.amount] : [];
  });
}

/** The text gives a rate and the blow is rounded, so they agree only roughly. */
function expectPerStack(message: string, shown: string, { events, stacks }: Performed) {
  const [least, most = least] = shown.split('–').map(Number);
  for (const [id, count] of stacks) {
    const blast = events.findLast((event) => event.type === 'damaged' && event.targetId === id);
    if (count === 0 || blast?.type !== 'damaged') continue;
    const each = (blast.amount + blast.blocked) / count;
    expect(each, message).toBeGreaterThan(least! * 0.8);
    expect(each, message).toBeLessThan(most! * 1.2);
  }
}

function expectLine(label: string, line: Phrase, step: Performed, isShaped: boolean) {
  const { operation, events, drawn, wasCutShort } = step;
  const layers = layersOf(line);
  const layer = (key: string) => layers.find((each) => each.key.startsWith(key))?.values;
  const { amount, each: perStack, hits = 1 } = layers.at(-1)!.values ?? {};
  const message = `${label}: ${JSON.stringify(line)}`;
  if (operation.op === 'draw')
    return expect(drawn, message).toBe(layer('op.fewer')?.drawn ?? amount);
  if (operation.op === 'detonate') return expectPerStack(message, String(perStack), step);
  if (!['attack', 'damage', 'block', 'heal', 'status'].includes(operation.op)) return;

  const [least, most = least] = String(amount).split(/[–~]/).map(Number);
  const given = amountsGiven(step);
  const isResource = operation.op === 'status' && capOf(operation.status) < Infinity;
  const isCapped = isResource || (operation.op === 'heal' && wasCutShort);
  expect(
    given.filter((each) => each > most! || (each < least! && !isCapped)),
    message,
  ).toEqual([]);
  if (operation.op !== 'attack' || layer('to.') || wasCutShort) return;
  // A shape decides how many hits there are.
  if (isShaped) return;
  const dodged = layer('op.dodged')?.dodged ?? 0;
  expect(
    events.filter(({ type }) => type === 'dodged'),
    message,
  ).toHaveLength(Number(dodged));
  expect(given, message).toEqual(Array(Number(hits) - Number(dodged)).fill(amount));
}

const OPENING_KEYWORD = /^cardWord\.(unplayable|innate|retain)$/;

/** `text` has a line for each operation. One with no condition must have run, and all as shown. */
export function expectAsShown(
  label: string,
  text: readonly Phrase[],
  operations: readonly Operation[],
  performed: readonly Performed[],
  shape?: CardShape,
) {
  const lines = text.filter(({ key }) => !OPENING_KEYWORD.test(key));
  // A relic may have the card played twice, and its text tells of the first time.
  const second = performed.filter(({ operation }) => operation === operations[0])[1];
  const first = second ? performed.slice(0, performed.indexOf(second)) : performed;
  operations.forEach((operation, index) => {
    const step =
      (operation.when ? first : performed).find((each) => each.operation === operation) ??
      performed.find((each) => shape && isDeepStrictEqual(each.operation, operation));
    // A trap acts only when it is stepped on.
    if (!operation.when && shape?.kind !== 'trap') expect(step, label).toBeDefined();
    if (step) expectLine(label, lines[index]!, step, shape !== undefined);
  });
}

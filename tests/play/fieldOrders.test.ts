import { describe, expect, it, vi } from 'vitest';
import { aimPreviewOf } from '../../src/play/battle/aimPreview';
import { clickField, rightClickField, tapField } from '../../src/play/battle/fieldOrders';
import type { BattleSession } from '../../src/play/battle/session';
import { CENTRE_TILE } from '../../src/rules/battle/fieldMap';
import { placeAt } from '../../src/rules/battle/units';
import { centreOf } from '../../src/rules/core/geometry';
import { tile } from '../support/battle';
import { onScreen, openSession } from '../support/battleSession';

const TOWER = 'archer_1';
const ROAD = centreOf(tile(12, 11));

function engaged() {
  const session = openSession();
  session.send({ type: 'callWave' });
  session.runTo(1);
  const { heroes, enemies } = session.battle.state;
  return { session, hero: heroes[0]!, other: heroes[1]!, enemy: enemies[0]! };
}

function takeUp(session: BattleSession, cardId: string) {
  const pileCardId = session.battle.state.piles.hand.find((card) => card.card_id === cardId)!.id;
  session.controls.set({ aim: { kind: 'card', pileCardId } });
  return pileCardId;
}

const lastCommand = (session: BattleSession) => session.commands.at(-1)?.command;

describe('a left click', () => {
  it('goes to a hero, then a slot, then an enemy, then the ground', () => {
    const { session, hero, enemy } = engaged();
    const site = centreOf(session.battle.map.slots[0]!);
    const clicked = (point: typeof site) => {
      clickField(session, onScreen(session, point, 18));
      return session.controls.get().selection;
    };
    placeAt(hero, site);
    placeAt(enemy, site);
    expect(clicked(site)).toEqual({ kind: 'hero', unitId: hero.id });
    placeAt(hero, centreOf(hero.home));
    expect(clicked(site)).toEqual({ kind: 'slot', slot: 0 });
    placeAt(enemy, ROAD);
    expect(clicked(ROAD)).toEqual({ kind: 'enemy', unitId: enemy.id });
    expect(clicked(centreOf(tile(30, 11)))).toBeNull();
  });

  it.each([
    ['an empty plot', false],
    ['a tower’s plot', true],
  ])('opens the ring of %s with a hero just below, who can still be selected', (_, isBuilt) => {
    const session = openSession();
    const { state, map } = session.battle;
    const hero = state.heroes[0]!;
    const plot = map.slots[0]!;
    if (isBuilt) expect(session.send({ type: 'build', slot: 0, towerId: TOWER }).ok).toBe(true);
    placeAt(hero, centreOf(tile(plot.column, plot.row + 1)));
    clickField(session, onScreen(session, centreOf(plot), 0));
    expect(session.controls.get().selection).toEqual({ kind: 'slot', slot: 0 });
    clickField(session, onScreen(session, hero, 18));
    expect(session.controls.get().selection).toEqual({ kind: 'hero', unitId: hero.id });
  });

  it.each([clickField, tapField])('beside a ring closes it, and keeps the hero', (press) => {
    const { session, other } = engaged();
    session.controls.select({ kind: 'hero', unitId: other.id });
    session.controls.select({ kind: 'slot', slot: 0 });
    press(session, onScreen(session, centreOf(tile(30, 11))));
    expect(session.controls.get().selection).toEqual({ kind: 'hero', unitId: other.id });
    expect(other.path).toEqual([]);
  });

  it('takes the nearer of two heroes who overlap, and a fallen one too', () => {
    const { session, hero, other } = engaged();
    placeAt(other, { x: hero.x + 400, y: hero.y });
    other.hp = 0;
    clickField(session, onScreen(session, other, 6));
    expect(session.controls.get().selection).toEqual({ kind: 'hero', unitId: other.id });
  });

  it('lets go of an enemy when it dies', () => {
    const { session, enemy } = engaged();
    session.controls.select({ kind: 'enemy', unitId: enemy.id });
    session.runTo(Infinity);
    expect(session.controls.get().selection).toBeNull();
  });

  it('on the ground hides the range square with the selection', () => {
    const { session, hero } = engaged();
    session.controls.select({ kind: 'hero', unitId: hero.id });
    session.controls.set({ showsRange: true });
    clickField(session, onScreen(session, ROAD));
    expect(session.controls.get().showsRange).toBe(false);
  });
});

describe('moving', () => {
  it.each([
    ['a right click', rightClickField],
    ['a tap', tapField],
  ])('by %s orders the selected hero alone', (_, press) => {
    const { session, hero, other } = engaged();
    press(session, onScreen(session, ROAD));
    expect(lastCommand(session)).toEqual({ type: 'callWave' });
    session.controls.select({ kind: 'hero', unitId: hero.id });
    press(session, onScreen(session, ROAD));
    expect([hero.path.at(-1), other.path]).toEqual([tile(12, 11), []]);
  });

  it.each(['slot', 'enemy'] as const)('with a %s selected orders the hero before it', (kind) => {
    const { session, other, enemy } = engaged();
    session.controls.select({ kind: 'hero', unitId: other.id });
    session.controls.select(kind === 'slot' ? { kind, slot: 0 } : { kind, unitId: enemy.id });
    rightClickField(session, onScreen(session, ROAD));
    expect(other.path.at(-1)).toEqual(tile(12, 11));
  });

  it('by a tap goes to where an enemy stands, which is selected once the hero is let go', () => {
    const { session, hero, enemy } = engaged();
    placeAt(enemy, ROAD);
    session.controls.select({ kind: 'hero', unitId: hero.id });
    tapField(session, onScreen(session, ROAD));
    expect(lastCommand(session)).toEqual({ type: 'move', unitId: hero.id, tile: tile(12, 11) });
    tapField(session, onScreen(session, hero));
    tapField(session, onScreen(session, ROAD));
    expect(session.controls.get().selection).toEqual({ kind: 'enemy', unitId: enemy.id });
  });

  it('with no hero asks for one', () => {
    const { session } = engaged();
    const onAsked = vi.fn();
    session.controls.onAskedForHero(onAsked);
    rightClickField(session, onScreen(session, ROAD));
    expect(onAsked).toHaveBeenCalledOnce();
  });

  it('onto the wagon is refused, with the reason', () => {
    const { session, hero } = engaged();
    const onRefused = vi.fn();
    session.onRefused(onRefused);
    session.controls.select({ kind: 'hero', unitId: hero.id });
    rightClickField(session, onScreen(session, centreOf(CENTRE_TILE)));
    expect(onRefused).toHaveBeenCalledWith(expect.objectContaining({ reason: 'tileBlocked' }));
  });
});

describe('a card in hand', () => {
  it('hits the enemies that its preview marks, where it is let go', () => {
    const { session, enemy } = engaged();
    placeAt(enemy, ROAD);
    const pileCardId = takeUp(session, 'Barrage');
    session.controls.set({ pointer: onScreen(session, ROAD) });
    expect(aimPreviewOf(session.battle, session.controls.get())).toMatchObject({
      isAllowed: true,
      unitIds: [enemy.id],
    });
    clickField(session, onScreen(session, ROAD));
    expect(lastCommand(session)).toEqual({ type: 'playCard', pileCardId, point: ROAD });
    expect(enemy.hp).toBeLessThan(enemy.maxHp);
    expect(session.controls.get().aim).toBeNull();
  });

  it('raises a blockade on the tiles that its preview shows', () => {
    const { session } = engaged();
    takeUp(session, 'Blockade');
    session.controls.set({ pointer: onScreen(session, ROAD) });
    const preview = aimPreviewOf(session.battle, session.controls.get());
    clickField(session, onScreen(session, ROAD));
    expect(session.battle.state.blockades[0]!.tiles).toEqual(preview?.blockade);
  });

  it('goes to the hero it is dropped on', () => {
    const { session, other } = engaged();
    const pileCardId = takeUp(session, 'FirstAid');
    clickField(session, onScreen(session, other, 20));
    expect(lastCommand(session)).toEqual({ type: 'playCard', pileCardId, targetId: other.id });
  });

  it('stays in hand when refused, until a right click puts it down', () => {
    const { session } = engaged();
    const wagon = onScreen(session, centreOf(CENTRE_TILE));
    takeUp(session, 'Blockade');
    session.controls.set({ pointer: wagon });
    expect(aimPreviewOf(session.battle, session.controls.get())?.isAllowed).toBe(false);
    clickField(session, wagon);
    expect(session.controls.get().aim).not.toBeNull();
    rightClickField(session, wagon);
    expect([session.controls.get().aim, lastCommand(session)]).toEqual([
      null,
      { type: 'callWave' },
    ]);
  });
});

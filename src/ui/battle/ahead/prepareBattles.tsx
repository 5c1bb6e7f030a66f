import type { ReactElement } from 'react';
import { playerInput } from '../../../play/battle/fieldInput';
import { BattleSession } from '../../../play/battle/session';
import type { Battle } from '../../../rules/battle/battle';
import type { BattleCatalogue } from '../../../rules/battle/definitions';
import type { BattleSetup } from '../../../rules/battle/setup';
import type { PileCard } from '../../../rules/cards/piles';
import { EXPEDITION_JOURNAL } from '../../../save/battleJournal';
import { scratchStorage } from '../../../save/scratchStorage';
import { openSlot } from '../../../save/slot';
import { paintAhead } from '../../../stage/paintAhead';
import { bakeFieldAhead, bakeTowersAhead, type Venue } from '../../../stage/sprites/bakeAhead';
import { KEPT_SCENERIES } from '../../../stage/sprites/scenery';
import { bitmapOf, orderBitmap } from '../../kit/bitmaps';
import { BattleScreen } from '../BattleScreen';
import { handPictureOf } from '../hand/handPictures';

/** It is saved only to memory. Opening it works out flow fields that the real battle shares. */
function openStandIn(catalogue: BattleCatalogue, setup: BattleSetup): BattleSession {
  const journal = openSlot(scratchStorage(), EXPEDITION_JOURNAL);
  return new BattleSession({ catalogue, setup, journal, rulesHash: '', resume: false });
}

async function* bakeCards(
  battle: Battle,
  cards: readonly PileCard[],
  { pixelRatio }: Venue,
): AsyncGenerator<void> {
  for (const card of cards) {
    const order = handPictureOf(battle, card, pixelRatio);
    if (bitmapOf(order)) continue;
    await orderBitmap(order, 'meanwhile');
    yield;
  }
}

/**
 * Yields after each slice of work, starting with what a battle cannot open without. `rehearse` is
 * given a battle's screen to render unseen, which compiles its code and bakes its panels' pictures.
 */
export async function* prepareBattles(
  catalogue: BattleCatalogue,
  foresee: () => readonly BattleSetup[],
  venue: Venue,
  rehearse: (screen: ReactElement) => void,
): AsyncGenerator<void> {
  const setups = foresee();
  const mapIds = [...new Set(setups.map(({ mapId }) => mapId))].slice(0, KEPT_SCENERIES);
  const sessions: BattleSession[] = [];
  for (const setup of setups.filter(({ mapId }) => mapIds.includes(mapId))) {
    yield;
    const session = openStandIn(catalogue, setup);
    if (sessions.length === 0) rehearse(<BattleScreen session={session} onSuspend={() => {}} />);
    sessions.push(session);
    yield;
    const scenery = yield* bakeFieldAhead(session.scene, venue);
    if (sessions.length === 1) yield* paintAhead(session, playerInput(session), scenery, venue);
  }
  for (const { battle } of sessions) yield* bakeCards(battle, battle.state.piles.hand, venue);
  for (const { battle, scene } of sessions) {
    yield* bakeTowersAhead(scene);
    yield* bakeCards(battle, battle.state.piles.draw.toReversed(), venue);
  }
}

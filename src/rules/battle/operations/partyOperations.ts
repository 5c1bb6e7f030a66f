import { stepToward, TILE_UNITS } from '../../core/geometry';
import { phrase } from '../../core/phrase';
import { announce } from '../../effects/queue';
import { restoreHp } from '../../effects/hits';
import { describeModifiers, type Modifiers } from '../../effects/modifiers';
import { sendHome } from '../actors/heroes';
import { focusOf } from '../battle';
import { ticksOf } from '../clock';
import { giveBuff } from '../combat/refresh';
import { changeGold, standingHeroes } from '../party';
import { disc } from '../shapes/footprint';
import { carryHero, landingNear } from '../shapes/travel';
import { positionOf } from '../units';
import type { FieldRules } from './fieldRule';

/** Distances are in pixels and times in seconds. */
interface PartyOperationFields {
  regroup: object;
  /** A duo's partner lands beside what the card is aimed at. */
  join: object;
  towerBuff: { readonly modifiers: Modifiers; readonly seconds: number };
  repair: { readonly amount: number };
  gold: { readonly amount: number };
}

declare module '../../effects/vocabulary' {
  interface OperationFields extends PartyOperationFields {}
}

/** Field operations that serve the party as a whole. */
export const PARTY_OPERATIONS: FieldRules<keyof PartyOperationFields> = {
  regroup: {
    reach: () => 'self',
    describe: () => phrase('field.regroup'),
    run(_operation, _cast, battle) {
      for (const hero of standingHeroes(battle)) sendHome(battle, hero);
    },
  },
  join: {
    reach: () => 'self',
    describe: () => phrase('cardWord.join'),
    run(_operation, cast, battle) {
      const { partner: source, origin } = cast;
      if (source?.kind !== 'hero') return;
      const from = positionOf(source);
      const landing = landingNear(battle, source, stepToward(focusOf(cast), from, TILE_UNITS));
      const footprint = disc(landing, TILE_UNITS / 2);
      const sourceId = source.id;
      battle.emit({
        type: 'shapeLanded',
        cardId: origin.id,
        sourceId,
        kind: 'blink',
        footprint,
        from,
      });
      carryHero(battle, source, landing);
      announce(battle, 'arrive', { source });
    },
  },
  towerBuff: {
    reach: () => 'self',
    describe: ({ modifiers, seconds }) =>
      phrase('field.towerBuff', { effect: describeModifiers(modifiers), seconds }),
    run({ modifiers, seconds }, { origin }, battle) {
      const { towers, soldiers, tick } = battle.state;
      const buff = { origin, modifiers, until: tick + ticksOf(seconds) };
      for (const unit of [...towers, ...soldiers]) giveBuff(battle, unit, buff);
    },
  },
  repair: {
    reach: () => 'self',
    describe: ({ amount }) => phrase('field.repair', { amount }),
    run: ({ amount }, _cast, battle) => restoreHp(battle, battle.state.base, amount),
  },
  gold: {
    reach: () => 'self',
    describe: ({ amount }) => phrase('field.gold', { amount }),
    run({ amount }, { target }, battle) {
      // Or a summoner left alive would be a gold mine.
      const isSummoned = target?.kind === 'enemy' && target.summoned;
      if (!isSummoned) changeGold(battle, amount, 'effect');
    },
  },
};

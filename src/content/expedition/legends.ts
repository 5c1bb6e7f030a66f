import { SHADE, type LegendTuning } from '../../rules/expedition/legends/definitions';
import { duel, health, sure, upgradeCards } from './eventParts';

export const LEGEND_TUNING: LegendTuning = {
  kept: 24,
  perRun: 3,
  shadeChance: 80,
  // It stands in for an event, so it pays no more than the meanest of those with a duel.
  meeting: {
    id: SHADE,
    weight: 0,
    choices: [
      duel(
        'duel',
        { encounterId: SHADE, foeScale: { hp: 100, damage: 100 } },
        { won: [{ kind: 'keepsake' }, upgradeCards(2)], lost: [] },
      ),
      sure('listen', upgradeCards(1)),
      sure('vigil', health(15)),
    ],
  },
  shade: {
    hp: 60,
    damage: 13,
    block: 4,
    statuses: { weak: 1, vulnerable: 1, poison: 2, burn: 2, strength: 1, thorns: 1, dodge: 1 },
  },
  price: { trait: 2, card: 1 },
  mostCards: 2,
};

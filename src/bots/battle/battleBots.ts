import type { TowerKind } from '../../rules/battle/definitions';
import { streamOf } from '../../rules/core/random';
import type { Bot, System } from '../bot';
import { spendPotions } from '../potions/fieldPotions';
import { planTowers } from '../towers/planTowers';
import { WAGON_DEFENCE } from '../towers/wagonDefence';
import { discardCards, pickOffer, pickWell, playCards, playCardsUnaimed } from './cards';
import { chooseCardWell, chooseFirstCard } from './choices';
import { takeDare } from './dares';
import { buyEquipment } from './equipment';
import { discardThorns } from './kinds/bossErrands';
import { dodge, guardWagon, runErrands, takePosts } from './movement';
import { novicePolicy } from './novice';
import { firstOf, type Policy } from './policy';
import { randomPolicy } from './random';
import { challenge, fightShowdown, sparingChallenger } from './showdowns';
import { callWhenSafe, startFirstWave } from './waves';

export const IDLE_POLICY = firstOf(chooseFirstCard, pickOffer(0), startFirstWave);

/** What `skilled` is denied. */
interface Handicap {
  readonly without?: System;
  readonly only?: TowerKind;
}

function skilledPolicy({ without, only }: Handicap): Policy {
  const using = (system: System, ...policies: Policy[]): Policy[] =>
    system === without ? [] : policies;
  return firstOf(
    chooseCardWell,
    ...using('showdowns', fightShowdown()),
    pickWell((pick) => pick.kind === 'relic' || without !== 'cards'),
    ...using('showdowns', challenge),
    ...using('movement', dodge, runErrands),
    spendPotions,
    // A dare may take both orders and cards.
    ...(without === 'movement' ? [] : using('cards', takeDare)),
    ...using('cards', discardThorns, without === 'aiming' ? playCardsUnaimed : playCards),
    ...using('movement', guardWagon),
    ...using('equipment', buyEquipment),
    ...using('towers', planTowers(WAGON_DEFENCE, only)),
    ...using('cards', discardCards),
    ...using('movement', takePosts),
    callWhenSafe,
  );
}

/** How a bot plays one battle round the wagon. */
export function wagonPolicy(bot: Bot, seed: string, handicap: Handicap = {}): Policy {
  switch (bot) {
    case 'idle':
      return IDLE_POLICY;
    case 'random':
      return randomPolicy(streamOf(seed, 'bot', bot));
    case 'novice':
      return firstOf(chooseFirstCard, novicePolicy(seed));
    case 'skilled':
      return sparingChallenger(skilledPolicy(handicap));
  }
}

import type { Rarity } from '../../rules/effects/vocabulary';
import type {
  EventChoice,
  EventDef,
  EventEffect,
  EventOutcome,
} from '../../rules/expedition/definitions';
import type { Attribute } from '../../rules/expedition/state';

const gold = (amount: number): EventEffect => ({ kind: 'gold', amount });
const health = (percent: number): EventEffect => ({ kind: 'heroHealth', percent });
const wagon = (amount: number): EventEffect => ({ kind: 'wagonHealth', amount });
const item = (rarity: Rarity): EventEffect => ({ kind: 'item', rarity });
const grow = (attribute: Attribute, amount: number): EventEffect => ({
  kind: 'attribute',
  attribute,
  amount,
});
const RELIC: EventEffect = { kind: 'relic' };
const CARD: EventEffect = { kind: 'card' };
const LEVEL: EventEffect = { kind: 'level' };
const RECRUIT: EventEffect = { kind: 'recruit' };

function odds(chance: number, id: string, ...effects: EventEffect[]): EventOutcome {
  return { id, chance, effects };
}

function gamble(id: string, ...outcomes: EventOutcome[]): EventChoice {
  return { id, cost: 0, outcomes };
}

/** A choice with one outcome, which shares its id. */
function sure(id: string, ...effects: EventEffect[]): EventChoice {
  return gamble(id, odds(100, id, ...effects));
}

function costing(cost: number, choice: EventChoice): EventChoice {
  return { ...choice, cost };
}

function event(id: string, ...choices: EventChoice[]): EventDef {
  return { id, weight: 1, choices };
}

export const EVENTS: readonly EventDef[] = [
  {
    ...event(
      'wandering_hero',
      costing(70, sure('hire', RECRUIT)),
      sure('spar', health(-35), RECRUIT),
      sure('chat', CARD),
    ),
    weight: 3,
  },
  event(
    'old_shrine',
    sure('pray', health(35)),
    sure('bleed', health(-35), RELIC),
    gamble('borrow', odds(60, 'unseen', gold(120)), odds(40, 'smitten', gold(40), wagon(-140))),
  ),
  event(
    'gambling_goblin',
    costing(30, gamble('small', odds(55, 'small_won', gold(80)), odds(45, 'small_lost'))),
    costing(80, gamble('big', odds(55, 'big_won', item('epic')), odds(45, 'big_lost'))),
    gamble('shake', odds(60, 'shaken', gold(45)), odds(40, 'cousins', health(-20))),
  ),
  event(
    'broken_bridge',
    costing(45, sure('mend', { kind: 'plating', amount: 150 })),
    gamble('jump', odds(55, 'landed', LEVEL), odds(45, 'fell', wagon(-200))),
    sure('ford', health(-10), item('common')),
  ),
  event(
    'hot_spring',
    gamble('soak', odds(70, 'rested', health(70)), odds(30, 'robbed', health(70), gold(-40))),
    gamble('dive', odds(65, 'treasure', health(-15), item('rare')), odds(35, 'spoon', health(-15))),
    sure('bottle', gold(55)),
  ),
  event(
    'cursed_chest',
    gamble('open', odds(50, 'bluff', RELIC), odds(50, 'teeth', health(-45), gold(60))),
    costing(60, sure('exorcise', item('rare'))),
    sure('leave'),
  ),
  event(
    'travelling_smith',
    costing(70, sure('master', { kind: 'upgradeItems', count: 3 })),
    gamble(
      'apprentice',
      odds(65, 'gifted', { kind: 'upgradeItems', count: 2 }),
      odds(35, 'puddle', { kind: 'loseItem' }),
    ),
    sure('axle', wagon(250)),
  ),
  event(
    'sword_in_stone',
    gamble('pull', odds(40, 'drawn', item('epic')), odds(60, 'stuck', health(-20))),
    sure('carry', health(-25), grow('str', 2)),
    sure('tickets', gold(60)),
  ),
  event(
    'mushroom_ring',
    gamble('red', odds(65, 'quick', grow('agi', 3)), odds(35, 'sick', health(-30))),
    gamble('blue', odds(65, 'wise', grow('int', 3)), odds(35, 'fleeced', gold(-60))),
    sure('nap', health(25)),
  ),
  event(
    'tax_collector',
    costing(40, sure('pay', wagon(300), health(25))),
    gamble('argue', odds(50, 'refund', gold(120)), odds(50, 'audit', gold(-80))),
    sure('flee', wagon(-60)),
  ),
  event(
    'old_master',
    sure('drill', health(-30), LEVEL),
    sure('listen', { kind: 'upgradeCards', count: 2 }),
    gamble('challenge', odds(45, 'touch', RELIC, CARD), odds(55, 'broom', health(-30))),
  ),
  event(
    'phoenix_nest',
    sure('bask', { kind: 'revive' }, health(30)),
    gamble('rummage', odds(60, 'keepsake', RELIC), odds(40, 'mother', wagon(-160), health(-15))),
    sure('embers', health(-30), gold(130)),
  ),
];

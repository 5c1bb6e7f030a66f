import type { WaysideChoice, WaysideEffect, WaysideOutcome } from '../../rules/trials/definitions';
import type { EventArt, WaysidePiece } from '../pieces';

const hp = (amount: number): WaysideEffect => ({ kind: 'hp', amount });
const maxHp = (amount: number): WaysideEffect => ({ kind: 'maxHp', amount });
const gold = (amount: number): WaysideEffect => ({ kind: 'gold', amount });
const RELIC: WaysideEffect = { kind: 'relic' };
const CARD: WaysideEffect = { kind: 'card' };
const curse = (card_id: string): WaysideEffect => ({ kind: 'card', card_id });
const UPGRADE: WaysideEffect = { kind: 'upgrade' };
const FORGET: WaysideEffect = { kind: 'forget' };
const COPY: WaysideEffect = { kind: 'copy' };

function odds(percent: number, id: string, ...effects: WaysideEffect[]): WaysideOutcome {
  return { id, odds: percent, effects };
}

function gamble(id: string, ...outcomes: WaysideOutcome[]): WaysideChoice {
  return { id, outcomes };
}

function sure(id: string, ...effects: WaysideEffect[]): WaysideChoice {
  return gamble(id, odds(100, id, ...effects));
}

function wayside(id: string, art: EventArt, ...choices: WaysideChoice[]): WaysidePiece {
  return { id, art, choices };
}

export const WAYSIDES: readonly WaysidePiece[] = [
  wayside(
    'lost_property',
    { land: 'forest', sky: 'forest', centrepiece: 'lostProperty' },
    sure('claim', gold(-45), RELIC),
    gamble('rummage', odds(50, 'found', RELIC), odds(50, 'bitten', hp(-12))),
    sure('hand_in', FORGET),
  ),
  wayside(
    'last_challenger',
    { land: 'frost', sky: 'dusk', centrepiece: 'lastChallenger' },
    sure('listen', hp(-8), UPGRADE, UPGRADE),
    sure('inherit', gold(80), curse('Dread')),
  ),
  wayside(
    'goblin_bookie',
    { land: 'forest', sky: 'dusk', centrepiece: 'goblinBookie' },
    gamble('bet', odds(55, 'paid', gold(70)), odds(45, 'fleeced', gold(-30))),
    sure('dive', hp(-10), gold(55)),
    sure('autograph', gold(15)),
  ),
  wayside(
    'slime_spa',
    { land: 'forest', sky: 'forest', centrepiece: 'slimeSpa' },
    sure('soak', gold(-20), hp(28)),
    sure('peel', hp(-7), FORGET, FORGET),
    sure('paddle', hp(8)),
  ),
  wayside(
    'orc_coach',
    { land: 'forest', sky: 'forest', centrepiece: 'orcCoach' },
    sure('lift', maxHp(9), hp(-16)),
    sure('spar', hp(-6), CARD),
    sure('stretch', maxHp(3)),
  ),
  wayside(
    'imp_copyist',
    { land: 'ash', sky: 'ash', centrepiece: 'impCopyist' },
    sure('order', gold(-20), COPY, UPGRADE),
    sure('sign', RELIC, curse('Debt')),
    sure('proofread', gold(20)),
  ),
  wayside(
    'honest_chest',
    { land: 'frost', sky: 'night', centrepiece: 'honestChest' },
    gamble('open', odds(60, 'honest', RELIC), odds(40, 'teeth', hp(-16), gold(30))),
    sure('feed', FORGET, gold(10)),
  ),
  wayside(
    'understudy',
    { land: 'ash', sky: 'dusk', centrepiece: 'understudy' },
    sure('rehearse', hp(-9), UPGRADE, gold(35)),
    sure('notes', CARD),
    sure('canteen', hp(14)),
  ),
  wayside(
    'stuck_sword',
    { land: 'forest', sky: 'night', centrepiece: 'stuckSword' },
    gamble('pull', odds(40, 'chosen', UPGRADE, UPGRADE, UPGRADE), odds(60, 'back', hp(-8))),
    sure('whet', UPGRADE),
    sure('tickets', gold(30)),
  ),
  wayside(
    'hags_soup',
    { land: 'frost', sky: 'frost', centrepiece: 'hagsSoup' },
    sure('bowl', hp(18)),
    gamble('seconds', odds(65, 'hearty', maxHp(8)), odds(35, 'moving', hp(-8), FORGET)),
    sure('recipe', gold(-30), maxHp(4), hp(22)),
  ),
];

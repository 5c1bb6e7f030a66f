import { expect, it } from 'vitest';
import { planTurn } from '../../src/bots/duel/planTurn';
import { streamOf } from '../../src/rules/core/random';
import { duelOf, foe } from '../support/duel';

it('breaks a stalemate by attacking into a hoard of dodges', () => {
  const duel = duelOf(['Stab', 'Stab', 'Stab'], [foe(15)]);
  duel.state.foes[0]!.statuses.dodge = 60;
  duel.state.turn = 50;
  expect(planTurn(duel, streamOf('stalemate'))).toHaveLength(3);
});

it('goes on attacking, however much a longer duel would pay its thorns', () => {
  const duel = duelOf(['Stab', 'Stab', 'Stab'], [foe(100)]);
  duel.state.hero.statuses.thorns = 200;
  expect(planTurn(duel, streamOf('hoard'))).toHaveLength(3);
});

import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { ticksOf } from '../../../src/rules/battle/clock';
import { heroEntry, tile, wave } from '../../support/battle';
import { group, inGroup, renderBattle } from '../../support/hud';

it('explains the kind until the first wave, and counts towards its goal', () => {
  const { give } = renderBattle({ waves: [wave([{}]), wave([{}])] });
  const brief = () => screen.queryByText(/Beat every wave/);
  expect(brief()).toBeVisible();
  give({ type: 'callWave' });
  expect(brief()).toBeNull();
  expect(group('Goal')).toHaveTextContent('Defend the wagon0/2');
});

it('shows an escort’s road, how far the wagon has come, and why it has halted', () => {
  const { give, run, state } = renderBattle({
    kind: 'escort',
    mapId: 'millers_road',
    heroes: [heroEntry('human:warrior', tile(12, 13))],
    waves: [wave([{ lane: 6 }]), wave([{ lane: 6 }])],
  });
  const stops = inGroup('Goal').getAllByRole('img');
  expect(stops.map((stop) => stop.getAttribute('alt'))).toEqual([
    'Barricade',
    'Broken bridge',
    'Ambush',
    'Camp',
  ]);
  give({ type: 'callWave' });
  run(ticksOf(2));
  expect(Number(inGroup('Goal').getByRole('meter').getAttribute('aria-valuenow'))).toBeGreaterThan(
    0,
  );
  expect(screen.queryByRole('button', { name: /early/i })).toBeNull();
  give({ type: 'move', unitId: state.heroes[0]!.id, tile: tile(4, 9) });
  run(ticksOf(4));
  expect(group('Goal')).toHaveTextContent('Bring a hero into the wagon’s ring');
});

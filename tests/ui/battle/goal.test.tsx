import { screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { ticksOf } from '../../../src/rules/battle/clock';
import { ticksUntilCaught } from '../../../src/rules/battle/kinds/escort/horde';
import { heroEntry, tile, wave } from '../../support/battle';
import { button, group, inGroup, renderBattle } from '../../support/hud';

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

it('counts an escort’s horde down in the timer, and still names it in a pause', async () => {
  const { user, session, give, run } = renderBattle({
    kind: 'escort',
    mapId: 'millers_road',
    heroes: [heroEntry('human:warrior', tile(4, 9))],
    enemyScale: { hp: 100, damage: 0, gold: 100, exp: 100 },
    waves: [wave([{ lane: 6 }]), wave([{ lane: 6 }])],
  });
  const timer = screen.getByRole('timer');
  const runUntilBehind = (seconds: number) =>
    run(ticksUntilCaught(session.battle) - ticksOf(seconds));
  give({ type: 'callWave' });
  runUntilBehind(46);
  expect(timer).not.toHaveTextContent('Horde in');
  runUntilBehind(40);
  expect(timer).toHaveTextContent('Horde in00:40');
  await user.click(button('Pause'));
  expect(timer).toHaveTextContent('Horde in00:40');
  expect(within(timer).getByRole('img', { name: 'Paused' })).toBeVisible();
  runUntilBehind(0);
  expect(timer).toHaveTextContent('Caught!');
});

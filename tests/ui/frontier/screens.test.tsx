import { act, screen, within } from '@testing-library/react';
import { useSelector } from '@xstate/react';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { screenOf } from '../../../src/flow/screens';
import type { BattleSummary } from '../../../src/rules/battle/summary';
import type { Progress } from '../../../src/rules/frontier/definitions';
import type { FieldCommand } from '../../../src/rules/showdown/commands';
import { mode } from '../../../src/ui/frontier/mode';
import {
  cleared,
  clearedMainRoad,
  progressWith,
  savedProgress,
  startFrontier,
  storageWith,
} from '../../support/frontier';
import { renderInShell } from '../../support/render';

function show(own: Partial<Progress> = {}, language: 'en' | 'ko' = 'en') {
  const game = startFrontier(storageWith(progressWith(own)));
  function Screen() {
    const snapshot = useSelector(game.actor, (latest) => latest);
    const name = screenOf(snapshot);
    return name ? mode.show(name, snapshot, game.actor.send) : null;
  }
  return { ...renderInShell(<Screen />, { language }), ...game };
}

const button = (name: string | RegExp) => screen.getByRole('button', { name });

describe('the stage map', () => {
  it('tells cleared, new, locked and boss stages apart, and says what a lock wants', async () => {
    const { user } = show({ stars: clearedMainRoad(7, 1) });
    expect(button('Stage 4: Ogre Gate, Boss, 1 star')).not.toHaveAttribute('aria-disabled');
    await user.click(button('Stage 12: Lich Court, Boss, Locked'));
    expect(button('Enter')).toHaveAttribute('aria-disabled', 'true');
    await user.unhover(button(/Lich Court/));
    await user.hover(button(/Lich Court/));
    expect(await screen.findByRole('tooltip')).toHaveTextContent('Needs 10 stars. You have 7.');
  });

  it('selects, briefs with the new enemies, and starts at the chosen difficulty', async () => {
    const { user, storage } = show({ stars: cleared(1) });
    await user.click(button('Stage 2: Twin Trails, New'));
    expect(button(/Stage 2/)).toHaveAttribute('aria-pressed', 'true');
    await user.click(button(/Stage 2/));
    expect(screen.getByRole('group', { name: 'Armoured Orc' })).toHaveTextContent('Magic does not');
    expect(screen.getByRole('img', { name: 'Goblin' })).toBeVisible();
    await user.click(screen.getByRole('radio', { name: 'Hard' }));
    await user.click(button('To battle!'));
    expect(savedProgress(storage)?.attempt).toMatchObject({
      stage_id: 'twin_trails',
      difficulty: 'hard',
    });
  });

  it('names what is on the field, and offers challenges only once the stage is won', async () => {
    const { user, storage } = show({ stars: cleared(1), challenges: { meadow_road: ['siege'] } });
    await user.click(button(/Twin Trails/));
    await user.click(button('Enter'));
    expect(screen.getByText('Beehive')).toBeVisible();
    expect(screen.queryByRole('radio', { name: 'Siege' })).toBeNull();
    await user.click(button('Close'));

    await user.click(button('Stage 1: Meadow Road, 4 stars'));
    await user.click(button('Enter'));
    await user.click(screen.getByRole('radio', { name: 'Siege' }));
    expect(screen.getByRole('heading', { name: 'Wolves at the Door' })).toBeVisible();
    expect(screen.getByText('1 life')).toBeVisible();
    expect(screen.getByText('Star earned')).toBeVisible();
    await user.click(screen.getByRole('radio', { name: 'Puzzle' }));
    expect(screen.getByText('Banned: Archer Tower, Mage Tower')).toBeVisible();
    await user.click(button('To battle!'));
    expect(savedProgress(storage)?.attempt?.variant).toBe('puzzle');
  });

  it('lands only the new stars, and opens only the new stage', () => {
    show({ stars: { meadow_road: 3 }, unseen: { stage_id: 'meadow_road', stars_before: 0 } });
    expect(button(/Stage 1:/).querySelectorAll('.star-lands')).toHaveLength(3);
    expect(button(/Stage 2/)).toContainElement(document.querySelector<HTMLElement>('.stage-opens'));
    expect(document.querySelectorAll('.road-draws')).toHaveLength(1);
  });

  it('goes back to the menu, in Korean too', async () => {
    const { user, actor, text } = show({}, 'ko');
    expect(button('스테이지 1: 들판 길, 신규')).toBeVisible();
    await user.click(button(text.t('common.back')));
    expect(actor.getSnapshot().status).toBe('done');
  });
});

it("chooses a hero, and shows its class's skills", async () => {
  const { user, storage } = show();
  await user.click(button('HERO'));
  await user.click(screen.getByRole('radio', { name: 'Elf' }));
  await user.click(screen.getByRole('radio', { name: 'Magician' }));
  expect(screen.getByRole('heading', { name: /Starfall Ultimate/ })).toBeVisible();
  expect(savedProgress(storage)?.hero).toEqual({ race_id: 'elf', class_id: 'magician' });
});

it("says what stands in for a human's passive, and for no other race's", async () => {
  const { user } = show();
  await user.click(button('HERO'));
  expect(screen.queryByText(/Frontier has no cards/)).toBeNull();
  await user.click(screen.getByRole('radio', { name: 'Human' }));
  expect(screen.getByText(/Frontier has no cards/)).toBeVisible();
});

it('buys upgrades in order while stars last, and resets them for free', async () => {
  const { user, storage } = show({ stars: cleared(1, 2) });
  await user.click(button('UPGRADE 2'));
  const [first, second] = within(screen.getByRole('group', { name: 'Armoury' })).getAllByRole(
    'button',
  );
  await user.click(second!);
  await user.click(first!);
  await user.click(second!);
  expect(savedProgress(storage)?.upgrades).toEqual({ armoury: 1 });
  expect(screen.getByText('Stars to spend: 1')).toBeVisible();
  await user.click(button('Reset for free'));
  expect(screen.getByText('Stars to spend: 2')).toBeVisible();
});

it('introduces a new enemy as its wave nears, with the clock stopped', async () => {
  const { user, enter, session } = show();
  act(() => enter('meadow_road'));
  expect(screen.queryByRole('button', { name: 'New enemy! Wolf' })).toBeNull();
  await user.click(button('New enemy! Goblin'));
  expect(screen.getByRole('dialog')).toHaveTextContent('Area damage clears them');
  expect(session().isPaused).toBe(true);
  await user.click(button('Close'));
  expect(session().isPaused).toBe(false);
  expect(screen.queryByRole('button', { name: 'New enemy! Goblin' })).toBeNull();
});

describe('building as before', () => {
  const offer = () => screen.queryByRole('button', { name: 'Build as before' });

  /** Gives these orders before the first wave, builds once more during it, and gives up. */
  function loseAfter({ enter, session }: ReturnType<typeof show>, ...orders: FieldCommand[]) {
    act(() => enter('twin_trails'));
    act(() => {
      for (const order of orders) expect(session().send(order).ok).toBe(true);
      session().send({ type: 'callWave' });
      session().send({ type: 'build', slot: 4, towerId: 'archer_1' });
      session().send({ type: 'giveUp' });
      session().leave();
    });
  }

  it('puts up the towers that stood as the first wave began, and pays for no others', async () => {
    const game = show({ stars: cleared(2) });
    loseAfter(
      game,
      { type: 'build', slot: 0, towerId: 'barracks_1' },
      { type: 'sell', slot: 0 },
      { type: 'build', slot: 0, towerId: 'archer_1' },
      { type: 'upgrade', slot: 0, towerId: 'archer_2' },
    );
    await game.user.click(button('Retry'));
    await game.user.click(button('Build as before'));
    const { state, setup } = game.session().battle;
    expect(state.towers).toMatchObject([{ slot: 0, defId: 'archer_2' }]);
    expect(state.gold).toBe(setup.gold - state.towers[0]!.spent);
    expect(offer()).toBeNull();
  });

  it('stops at the first order that is refused, and says why', async () => {
    const game = show({ stars: cleared(2) });
    loseAfter(
      game,
      { type: 'build', slot: 0, towerId: 'mage_1' },
      { type: 'build', slot: 1, towerId: 'archer_1' },
    );
    await game.user.click(button('Retry'));
    const { state } = game.session().battle;
    state.gold = CATALOGUE.towers.archer_1!.cost;
    await game.user.click(button('Build as before'));
    expect(state.towers).toEqual([]);
    expect(screen.getByText(game.text.t('battleRefusal.notEnoughGold'))).toBeVisible();
    act(() => void game.session().send({ type: 'callWave' }));
    expect(offer()).toBeNull();
  });

  it('is not offered in a challenge of the same stage', async () => {
    const game = show({ stars: cleared(2) });
    loseAfter(game, { type: 'build', slot: 0, towerId: 'archer_1' });
    await game.user.click(button('Exit'));
    await game.user.click(button('Enter'));
    await game.user.click(screen.getByRole('radio', { name: 'Siege' }));
    await game.user.click(button('To battle!'));
    expect(game.session().battle.state.phase).toBe('prepare');
    expect(offer()).toBeNull();
  });
});

describe('the result', () => {
  it('shows the stars, the thresholds and the lives left', () => {
    const { actor, enter, session } = show();
    act(() => enter('meadow_road'));
    const summary = {
      victory: true,
      core_health: 11,
      kpi: session().battle.tally.kpi,
    } as BattleSummary;
    act(() => {
      actor.send({ type: 'battle_ended', summary, commands: [] });
      actor.send({ type: 'xstate.done.actor.battle' } as never);
    });
    expect(screen.getAllByRole('img', { name: /star/ })[0]).toHaveAccessibleName('2 stars');
    for (const words of ['Victory!', 'Lives left: 11/20', '18 lives or more', '6 lives or more']) {
      expect(screen.getByText(words)).toBeVisible();
    }
    expect(screen.queryByRole('button', { name: 'Retry' })).toBeNull();
  });

  it('names what got through after a defeat, and exits to the map', async () => {
    const { user, enter, session } = show();
    act(() => enter('meadow_road'));
    act(() => {
      session().send({ type: 'callWave' });
      session().runTo(Infinity);
      session().leave();
    });
    expect(screen.getByText(/Got through most: Goblin/)).toBeVisible();
    expect(button('Retry')).toBeVisible();
    await user.click(button('Exit'));
    expect(button('Stage 1: Meadow Road')).toBeVisible();
  });
});

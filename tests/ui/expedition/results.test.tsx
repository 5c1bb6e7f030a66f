import { button, inside, renderRun } from './renderRun';
import { screen } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { plainCard } from '../../../src/rules/cards/card';
import { battleSetupOf } from '../../../src/rules/expedition/battles';
import { isAtLastNode, pendingOf } from '../../../src/rules/expedition/position';
import type { Expedition, Reward } from '../../../src/rules/expedition/state';
import { createItem } from '../../../src/rules/heroes/equipment';
import { ending, epitaph } from '../../../src/text/en/epilogue';
import { COMPACT_FRAME, FrameContext } from '../../../src/ui/kit/frame';
import { ChapterResultScreen } from '../../../src/ui/expedition/result/ChapterResultScreen';
import { NodeResultScreen } from '../../../src/ui/expedition/result/NodeResultScreen';
import { RunResultScreen } from '../../../src/ui/expedition/result/RunResultScreen';
import { after, battleEnd, edited, knockDown, reach, wander } from '../../support/expedition';

const resultOf = (run: Expedition) => pendingOf(run, 'node_result').result;

describe('a node’s result', () => {
  const run = reach('node_result', (each) => resultOf(each).scene !== null);

  it('tells how an event ended, and moves on', async () => {
    const { user, played, text } = renderRun(NodeResultScreen, run);
    const { event_id, outcome_id } = resultOf(run).scene!;
    expect(screen.getByText(text.word('event', event_id, `outcomes.${outcome_id}`))).toBeVisible();
    await user.click(button('Continue'));
    expect(played.run.run_state.pending.kind).toBe('route');
  });

  it('is the throne room after the Demon King, with no account of gold or levels', async () => {
    const slain = reach('node_result', (each) => isAtLastNode(CATALOGUE, each));
    const { user, played } = renderRun(NodeResultScreen, slain);
    expect(screen.getByRole('heading', { name: 'The throne is empty' })).toBeVisible();
    expect(screen.getByRole('img', { name: /fallen crown/ })).toBeVisible();
    expect(screen.getByText(/so who made you/)).toBeVisible();
    expect(screen.queryByText(/Gold|Level|Chapter cleared/)).toBeNull();
    await user.click(button('Continue'));
    expect(played.run.run_state.pending.kind).toBe('chapter_result');
  });

  it('shows the changes in gold and HP, and every kind of reward', () => {
    const gains: [Reward, RegExp][] = [
      [{ kind: 'level', hero_id: 'hero_1', level: 4 }, /^Level 4!.* Bram/],
      [{ kind: 'level', hero_id: 'hero_2', level: 4, from: 1 }, /Sylvie, since level 1: Max HP \+/],
      [{ kind: 'hero', hero_id: 'hero_2' }, /Sylvie, Elf Archer, joins/],
      [{ kind: 'revival', hero_id: 'hero_3' }, /Orin stands again/],
      [{ kind: 'attribute', attribute: 'agi', amount: 2 }, /^AGI \+2/],
      [{ kind: 'plating', amount: 75 }, /rises by 75/],
      [
        { kind: 'item_upgrade', item: { ...createItem('iron_sword'), upgrade_level: 2 } },
        /^Iron Sword \+2/,
      ],
      [{ kind: 'card_upgrade', card_id: 'FocusFire', hero_id: null }, /^Focus Fire\+/],
    ];
    const eventful = edited(run, (copy) => {
      Object.assign(resultOf(copy), {
        gold_delta: 35,
        hp_delta: -12,
        granted_rewards: gains.map(([reward]) => reward),
        consumed_resources: [{ kind: 'item', item: createItem('worn_boots') }],
      });
    });
    renderRun(NodeResultScreen, eventful);
    expect(screen.getByText('Gold')).toHaveTextContent('+35');
    expect(screen.getByText('Heroes’ HP')).toHaveTextContent('-12');
    const cards = inside('region', 'Gained').getAllByRole('button');
    for (const [index, [, name]] of gains.entries())
      expect(cards[index]).toHaveAccessibleName(name);
    expect(inside('region', 'Given up').getByText('Worn Boots')).toBeVisible();
  });
});

describe('a chapter’s result', () => {
  it('tells the closing story and leads to the next preparation', async () => {
    const { user, played, text } = renderRun(ChapterResultScreen, reach('chapter_result'));
    expect(screen.getByText(text.word('chapter', 'chapter_1', 'ending'))).toBeVisible();
    await user.click(button('Continue'));
    expect(played.run.run_state).toMatchObject({ chapter_index: 1, pending: { kind: 'prep' } });
  });

  it('gives each hero an ending of its own after the last, and then the result', async () => {
    const last = reach('chapter_result', (run) => run.run_state.chapter_index === 2);
    const forged = Object.values(CATALOGUE.cards).find(({ forgedFrom }) => forgedFrom)!.id;
    const run = edited(last, ({ run_state }) => {
      const [first, second, third] = run_state.party_state.heroes;
      Object.assign(first, {
        hero_display_name: '<b>Ann</b>',
        job_id: 'page',
        traits: ['doorstop'],
        deeds: [{ deed_id: 'rift_held', figure: 60, trait_id: 'doorstop' }],
        scars: ['gold_tooth'],
        deck: [plainCard(forged)],
      });
      Object.assign(second, { job_id: 'page', deck: ['Sidestep', 'FocusFire'].map(plainCard) });
      Object.assign(third, { traits: [], deeds: [], scars: [], deck: [] });
      run_state.history.damage_by_source['card:FocusFire'] = 900;
    });
    const { user, played, text } = renderRun(ChapterResultScreen, run);
    const [first, second, third] = inside('list', 'Party').getAllByRole('listitem');
    expect(first).toHaveTextContent('<b>Ann</b> the Doorstop');
    expect(first).toHaveTextContent(
      `held the rift alone for 60 seconds. Still stands in doorways.Forged ${text.name('card', forged)}`,
    );
    expect(first).toHaveTextContent(
      'The gold tooth is the pension.<b>Ann</b> was knighted at last',
    );
    expect(second).toHaveTextContent(/Focus Fire.*Sylvie means to write it all down/);
    expect(third).not.toHaveTextContent(/ending\.|\{\{/);
    await user.click(button('The reckoning'));
    expect(played.run.run_state.pending).toEqual({ kind: 'run_result', defeat: null });
  });

  it('has an ending for every deed, scar, race and calling', () => {
    const callings = [...Object.keys(CATALOGUE.classes), ...Object.keys(CATALOGUE.jobs)];
    const pairs = [
      [ending.deed, Object.keys(CATALOGUE.deeds)],
      [ending.scar, Object.keys(CATALOGUE.scars)],
      [ending.second, Object.keys(CATALOGUE.races)],
      [epitaph.second, Object.keys(CATALOGUE.races)],
      [epitaph.calling, callings],
    ] as const;
    for (const [words, ids] of pairs) expect(Object.keys(words).sort()).toEqual(ids.toSorted());
  });
});

describe('a run’s result', () => {
  function renderResult(run: Expedition) {
    const onNewRun = vi.fn();
    return {
      onNewRun,
      ...renderRun((props) => <RunResultScreen {...props} onNewRun={onNewRun} />, run),
    };
  }

  it('tells a cleared run’s route, party, deck, damage and seed', async () => {
    const run = edited(reach('run_result'), ({ run_state }) => {
      run_state.party_state.heroes[2].deck = [{ card_id: 'EnergyBolt', upgraded: false }];
      Object.assign(run_state.history.damage_by_source, {
        'hero:hero_2': 300,
        'card:FocusFire': 900,
        'thorns:thorns': 5,
      });
    });
    const { user } = renderResult(run);
    expect(screen.getByRole('heading', { name: 'The Demon King is slain!' })).toBeVisible();
    expect(inside('list', 'Route').getAllByRole('img')).toHaveLength(
      run.run_state.history.route.length,
    );
    expect(inside('list', 'Party').getByText('Elf Archer')).toBeVisible();
    await user.click(screen.getByRole('radio', { name: 'Deck' }));
    expect(inside('group', 'Deck').getByText('Energy Bolt')).toBeVisible();
    const bars = screen.getAllByRole('meter').map((bar) => `${bar.ariaLabel} ${bar.textContent}`);
    expect(bars).toEqual(['Focus Fire 900', 'Sylvie 300', 'Thorns 5']);
    expect(screen.getByText(`Seed: ${run.run_state.seed}`)).toBeVisible();
  });

  it.each(['one', 'two'])(
    'shows each battle of the route as the kind that was fought (%s)',
    (seed) => {
      const states = [...wander(seed)].map(({ next }) => next);
      const fought = states
        .filter(({ run_state }) => run_state.pending.kind === 'battle')
        .map((run) => battleSetupOf(CATALOGUE, run).kind)
        .filter((kind) => kind !== 'boss');
      const { text } = renderResult(states.at(-1));
      const medals = inside('list', 'Route').getAllByRole('img', { name: /^Battle/ });
      expect(medals.map((medal) => medal.getAttribute('alt'))).toEqual(
        fought.map((kind) => `Battle: ${text.name('battleKind', kind)}`),
      );
    },
  );

  it('keeps the plain medal for a battle whose kind an older save lacks', () => {
    const run = edited(reach('run_result'), ({ run_state }) => {
      Object.assign(run_state.history.route[0], { node_type: 'battle', battle_kind: undefined });
    });
    renderResult(run);
    const [first] = inside('list', 'Route').getAllByRole('listitem');
    expect(first.querySelector('[alt="Battle"]')).not.toBeNull();
  });

  it('says after a defeat that the horde had come', () => {
    const battle = reach('battle');
    const lost = after(battle, battleEnd(battle, { victory: false, reason: 'wagon_destroyed' }));
    renderRun((props) => <RunResultScreen {...props} hordeSeconds={21} />, lost);
    expect(screen.getByText(/^The horde caught up, and attacked for 21\ss\.$/)).toBeVisible();
  });

  it('shares from a button that says so', async () => {
    const { user } = renderResult(reach('run_result'));
    await user.click(button('Share'));
    expect(inside('dialog', /./).getByRole('button', { name: /link/i })).toBeVisible();
  });

  it('opens a victory on a phone with the heroes pictured', () => {
    const phone = { ...COMPACT_FRAME, isCompact: true, element: null, scale: 1, pixelRatio: 1 };
    renderRun(
      (props) => (
        <FrameContext value={phone}>
          <RunResultScreen {...props} />
        </FrameContext>
      ),
      reach('run_result'),
    );
    expect(screen.getByRole('radio', { name: 'Party' })).toBeChecked();
    expect(inside('list', 'Party').getByText('Elf Archer')).toBeVisible();
  });

  it.each([
    ['en', 'What reached the wagon: Ogre King, Wolf ×7, Skeleton ×2.'],
    ['ko', /^수레까지 온 적: [^×]+, .+ ×7, .+ ×2\.$/],
  ] as const)('names what reached a destroyed wagon, in %s', (language, line) => {
    const battle = reach('battle');
    const lost = after(battle, battleEnd(battle, { victory: false, reason: 'wagon_destroyed' }));
    const leaks = { frost_spider: 1, skeleton: 2, wolf: 7, ogre_king: 1 };
    renderRun(
      (props) => <RunResultScreen {...props} leaks={leaks} onNewRun={vi.fn()} />,
      lost,
      language,
    );
    expect(screen.getByText(line)).toBeVisible();
  });

  it('tells what ended a failed run, and offers the menu or a new one', async () => {
    const battle = reach('battle');
    const { user, played, onNewRun } = renderResult(
      after(battle, battleEnd(battle, { victory: false, reason: 'wagon_destroyed' })),
    );
    expect(screen.getByRole('heading', { name: 'The wagon was destroyed.' })).toBeVisible();
    expect(screen.getByText('Never stepped back. It might have helped.')).toBeVisible();
    expect(screen.getAllByRole('img', { name: 'Not reached' })).toHaveLength(2);
    await user.click(button('New Expedition'));
    await user.click(button('Main menu'));
    expect(onNewRun).toHaveBeenCalledOnce();
    expect(played.onMainMenu).toHaveBeenCalledOnce();
  });
});

it('shows the HP that a hero really has after the Phoenix’s Nest', () => {
  const nest = edited(reach('event'), (run) => {
    run.run_state.pending.event_id = 'phoenix_nest';
    knockDown(run, 1);
  });
  const rested = after(nest, { type: 'chooseEvent', choiceId: 'bask' });
  const { current_health, max_health } = rested.run_state.party_state.heroes[1];
  renderRun(NodeResultScreen, rested);
  expect(current_health / max_health).toBeCloseTo(0.9, 1);
  expect(screen.getByRole('region', { name: 'Gained' })).toHaveTextContent(
    `${current_health}/${max_health} HP`,
  );
});

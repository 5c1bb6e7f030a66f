import { button, inside, renderRun } from './renderRun';
import { act, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { encounterAt } from '../../../src/rules/expedition/battles';
import { wagerAt } from '../../../src/rules/expedition/enemyScale';
import { openBeyond, openNodes, routesFrom } from '../../../src/rules/expedition/graph';
import { heroesOf, ownedCards } from '../../../src/rules/expedition/party';
import type { WorldNodeData } from '../../../src/rules/expedition/state';
import { moduleCardsOf } from '../../../src/rules/expedition/wagonModules';
import { MapScreen } from '../../../src/ui/expedition/map/MapScreen';
import { after, edited, reach } from '../../support/expedition';

const run = reach(
  'route',
  (each) => each.chapter_state.visited_nodes.length === 2 && openNodes(each).length > 1,
);
const graph = run.chapter_state.world_graph;
const [next] = openNodes(run);
const boss = graph.nodes[graph.nodes.length - 1];
const veterans = edited(run, (copy) => {
  heroesOf(copy)[0].level = CATALOGUE.expeditionTuning.jobTrialLevel;
});

const medal = ({ node_id }: WorldNodeData) =>
  document.querySelector(`[data-node="${node_id}"]`) as HTMLElement;
const isMidBoss = ({ node_type }: WorldNodeData) => node_type === 'mid_boss';
const roads = (look: string) => document.querySelectorAll(`[data-road="${look}"]`);

describe('the world map', () => {
  it('shows every node, the walked road and how the party stands', () => {
    renderRun(MapScreen, run);
    const { gold, core_state, seed } = run.run_state;
    expect(inside('group', 'Map').getAllByRole('button')).toHaveLength(graph.nodes.length);
    expect(roads('walked')).toHaveLength(1);
    expect(screen.getByRole('img', { name: 'Gold' }).parentElement).toHaveTextContent(`${gold}`);
    expect(screen.getByRole('meter', { name: 'HP of Wagon' })).toHaveValue(
      core_state.current_health,
    );
    expect(screen.getByRole('meter', { name: 'HP of Orin' })).toHaveValue(
      heroesOf(run)[2].current_health,
    );
    expect(screen.getByText(`Seed: ${seed}`)).toBeVisible();
  });

  it('sets out only once a node is picked and confirmed', async () => {
    const { user, played } = renderRun(MapScreen, run);
    await user.click(button('Set out'));
    await user.dblClick(medal(next));
    expect(played.orders).toEqual([]);
    await user.click(button('Set out'));
    expect(played.orders).toEqual([{ type: 'chooseNode', nodeId: next.node_id }]);
  });

  it('is played with the keyboard', async () => {
    const { user, played } = renderRun(MapScreen, run);
    act(() => medal(next).focus());
    await user.keyboard('{Enter}{Enter}');
    expect(played.run.chapter_state.current_node_id).toBe(next.node_id);
  });

  it('lights the routes that a node leaves open', async () => {
    const { user } = renderRun(MapScreen, run);
    await user.hover(medal(next));
    expect(roads('lit')).toHaveLength(openBeyond(graph, next).edges.length + 1);
    await user.unhover(medal(next));
    expect(roads('lit')).toHaveLength(0);
  });

  it('tells who waits at a far node, and that it cannot be chosen', async () => {
    const { user, text } = renderRun(MapScreen, run);
    act(() => medal(boss).focus());
    expect(await screen.findByRole('tooltip')).toHaveTextContent(
      text.name('fieldEncounter', encounterAt(CATALOGUE, run, boss).id),
    );
    await user.click(medal(boss));
    expect(screen.getByText('No road leads there from here.')).toBeVisible();
    expect(button('Set out')).toHaveAttribute('aria-disabled', 'true');
  });

  it('warns of a mid-boss that is a wager', async () => {
    const nodeOf = (each) => each.chapter_state.world_graph.nodes.find(isMidBoss);
    const risky = reach('route', (each) => !!wagerAt(CATALOGUE, each, nodeOf(each)));
    renderRun(MapScreen, risky);
    expect(medal(nodeOf(risky))).toHaveAccessibleName(/^Deadly mid-boss/);
    act(() => medal(nodeOf(risky)).focus());
    expect(await screen.findByRole('tooltip')).toHaveTextContent('choose your road early');
  });

  it('warns of a stop that leaves no way round the wager', async () => {
    const isBound = (each, node) =>
      !isMidBoss(node) &&
      routesFrom(each.chapter_state.world_graph, node).every((route) =>
        route.some((stop) => wagerAt(CATALOGUE, each, stop)),
      );
    const fork = reach('route', (each) => {
      const bound = openNodes(each).map((node) => isBound(each, node));
      return bound.includes(true) && bound.includes(false);
    });
    const { user } = renderRun(MapScreen, fork);
    for (const node of openNodes(fork)) {
      await user.click(medal(node));
      expect(screen.getByText(isBound(fork, node) ? /^Leads only to/ : /^Next stop/)).toBeVisible();
    }
  });

  it('calls the wager deadly once it is picked', async () => {
    const wagerIn = (each) => openNodes(each).find((node) => wagerAt(CATALOGUE, each, node));
    const before = reach('route', (each) => wagerIn(each) !== undefined);
    const { user } = renderRun(MapScreen, before);
    await user.click(medal(wagerIn(before)));
    await user.unhover(medal(wagerIn(before)));
    expect(screen.queryByText(/^Next stop/)).toBeNull();
    expect(screen.getAllByText(/^Deadly mid-boss: /).at(0)).toBeVisible();
  });

  it('opens the party at a hero, the deck, the equipment and the settings', async () => {
    const { user, played } = renderRun(MapScreen, run);
    const dialogs = {
      Deck: `Deck (${ownedCards(run).length + moduleCardsOf(CATALOGUE, run).length})`,
      Equipment: 'Equipment',
      Settings: 'Settings',
    };
    for (const [opener, name] of Object.entries(dialogs)) {
      await user.click(screen.getByText(opener));
      await user.click(inside('dialog', name).getByLabelText('Close'));
    }
    await user.click(screen.getByText('Main menu'));
    expect(played.onMainMenu).toHaveBeenCalledOnce();
    await user.click(screen.getByLabelText('Orin'));
    expect(inside('dialog', 'Party').getByRole('heading', { name: 'Orin' })).toBeVisible();
  });
});

describe('the invitation to a trial', () => {
  it('calls only the hero who is ready, and begins once accepted', async () => {
    const { user, played } = renderRun(MapScreen, veterans);
    await user.click(button(/^Trial of/));
    expect(screen.getByRole('dialog')).toHaveTextContent(/Bram.*Fighter/);
    await user.click(button('Begin trial'));
    expect(played.run.run_state.pending).toEqual({ kind: 'trial', hero_id: 'hero_1' });
  });

  it('says that a lost trial must wait', async () => {
    const lost = after(
      veterans,
      { type: 'startTrial', heroId: 'hero_1' },
      { type: 'finishJobTrial', victory: false },
    );
    const { user } = renderRun(MapScreen, lost);
    await user.click(button('Trial of Bram'));
    expect(screen.getByText('The trial can be tried again after the next stop.')).toBeVisible();
    expect(screen.queryByRole('dialog')).toBeNull();
  });
});

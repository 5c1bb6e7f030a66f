import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { MACHINES } from '../../src/cli/statechart';
import { chartOf, descendants } from '../../src/flow/chart';
import { logEvents } from '../../src/flow/eventLog';
import { rootMachine } from '../../src/flow/rootMachine';
import { loadTranslator } from '../../src/text/translator';
import { InspectorPanel } from '../../src/ui/inspector/InspectorPanel';
import { layOutChart } from '../../src/ui/inspector/layOutChart';
import { loadContent } from '../support/modes';
import { memoryStorage } from '../support/storage';
import { tinyMachine } from '../support/tinyMode';

const lit = () =>
  [...document.querySelectorAll('[aria-current]')].map((state) => state.getAttribute('data-state'));
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

async function openPanel() {
  const modes = { expedition: async () => ({ machine: tinyMachine }) };
  const storage = memoryStorage();
  const flow = createActor(rootMachine, {
    input: { loadContent, modes, storage, seed: null },
  }).start();
  const text = await loadTranslator('en');
  render(<InspectorPanel flow={flow} log={logEvents(flow)} text={text} onOpenStately={() => {}} />);
  return { flow, storage };
}

describe('the panel', () => {
  it('follows the innermost machine, shows another when asked, and folds away', async () => {
    const { flow } = await openPanel();
    expect(lit()).toEqual(['main_menu']);

    await act(async () => flow.send({ type: 'new_expedition' }));
    const { child } = flow.getSnapshot().context;
    act(() => child.send({ type: 'march' }));
    expect(lit()).toEqual(['road', 'walking']);
    expect(document.querySelectorAll('[data-save-point]')).toHaveLength(2);

    await press('game');
    expect(lit()).toEqual(['expedition', 'playing']);
    act(() => child.send({ type: 'quit' }));
    await act(async () => flow.send({ type: 'new_expedition' }));
    expect(lit()).toEqual(['camp']);

    await press('Hide');
    expect(lit()).toEqual([]);
  });

  it('is enlarged until Esc, which gives the focus back', async () => {
    await openPanel();
    await press('Enlarge');
    expect(screen.getByRole('dialog')).toContainElement(screen.getByRole('img', { name: 'game' }));
    await userEvent.keyboard('{Escape}');
    expect(screen.getByRole('button', { name: 'Enlarge' })).toHaveFocus();
    expect(lit()).toEqual(['main_menu']);
  });

  it('lists what became of each file, newest first', async () => {
    const { storage } = await openPanel();
    act(() => {
      storage.write('a', 'text');
      storage.remove('a');
      storage.disk.full = true;
      storage.write('a', 'text');
    });
    expect(screen.getAllByRole('listitem').map((line) => line.textContent)).toEqual([
      'a save failed',
      'a erased',
      'a stored',
    ]);
  });
});

describe.each(Object.entries(MACHINES))('%s', (_, machine) => {
  const chart = chartOf(machine);
  const { width, height, groups, states, transitions } = layOutChart(chart, 'any state');
  const overlap = (a, b) =>
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 &&
    Math.abs(a.y - b.y) < (a.height + b.height) / 2;

  it('needs under half a panel of panning, enlarged in a 1440×800 window with 11 px text', () => {
    expect((11 / 14) * Math.max(width / 1394, height / 708)).toBeLessThan(1.5);
  });

  it('draws every state, with no state or label over another', () => {
    const drawn = [...groups, ...states].map(({ state }) => state);
    expect(drawn).toEqual(expect.arrayContaining(descendants(chart.root)));
    const boxes = [...states, ...transitions];
    expect(
      boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other))),
    ).toEqual([]);
  });

  it('labels an arrow to or from a group outside that group', () => {
    for (const group of groups) {
      const own = transitions.filter(({ transition: { from, to } }) =>
        [from, to].includes(group.state.id),
      );
      expect(own.filter((label) => overlap(label, group))).toEqual([]);
    }
  });
});

import { screen, within } from '@testing-library/react';
import { useState, type ComponentType } from 'react';
import { vi } from 'vitest';
import type { Expedition } from '../../../src/rules/expedition/state';
import type { Language } from '../../../src/text/language';
import type { Order, RunScreenProps } from '../../../src/ui/expedition/common/runProps';
import { after } from '../../support/expedition';
import { renderInShell } from '../../support/render';

/** Renders a screen over the real rules. As in the game, it stands still once the run moves on. */
export function renderRun(
  Screen: ComponentType<RunScreenProps>,
  start: Expedition,
  language: Language = 'en',
) {
  const played = { run: start, orders: [] as Order[], onMainMenu: vi.fn() };
  function Host() {
    const [run, setRun] = useState(start);
    function send(order: Order) {
      played.orders.push(order);
      played.run = after(played.run, order);
      if (played.run.run_state.pending.kind === start.run_state.pending.kind) setRun(played.run);
    }
    return <Screen run={run} send={send} onMainMenu={played.onMainMenu} />;
  }
  return { ...renderInShell(<Host />, { language }), played };
}

export const button = (name: string | RegExp) => screen.getByRole('button', { name });
export const radio = (name: string | RegExp) => screen.getByRole('radio', { name });
export const inside = (role: string, name: string | RegExp) =>
  within(screen.getByRole(role, { name }));

import { act, screen, within } from '@testing-library/react';
import { Profiler } from 'react';
import { vi } from 'vitest';
import type { Selection } from '../../src/play/battle/controls';
import { BattleSession } from '../../src/play/battle/session';
import type { BattleSetup } from '../../src/rules/battle/setup';
import type { FieldCommand } from '../../src/rules/showdown/commands';
import { EXPEDITION_JOURNAL } from '../../src/save/battleJournal';
import { openSlot } from '../../src/save/slot';
import { BattleScreen } from '../../src/ui/battle/BattleScreen';
import { setupOf } from './battle';
import { CONTENT } from './modes';
import { renderInShell } from './render';
import { memoryStorage } from './storage';

function sessionOf(own: Partial<BattleSetup> = {}) {
  const journal = openSlot(memoryStorage(), EXPEDITION_JOURNAL);
  return new BattleSession({ ...CONTENT, setup: setupOf(own), journal, resume: false });
}

/** The battle screen over a real session, whose clock the test turns by hand. */
export function renderBattle(
  own: Partial<BattleSetup> = {},
  options: Parameters<typeof renderInShell>[1] = {},
) {
  const session = sessionOf(own);
  const onSuspend = vi.fn();
  const onCommit = vi.fn();
  const shell = renderInShell(
    <Profiler id="battle" onRender={onCommit}>
      <BattleScreen session={session} onSuspend={onSuspend} />
    </Profiler>,
    options,
  );
  const { state } = session.battle;
  return {
    ...shell,
    session,
    state,
    onSuspend,
    onCommit,
    give: (command: FieldCommand) => act(() => void session.send(command)),
    run: (ticks: number) => act(() => session.runTo(state.tick + ticks)),
    select: (selection: Selection | null) => act(() => session.controls.select(selection)),
  };
}

/** The same, with the first hero's panel open. */
export function renderSelected(...given: Parameters<typeof renderBattle>) {
  const hud = renderBattle(...given);
  hud.select({ kind: 'hero', unitId: hud.state.heroes[0]!.id });
  return hud;
}

export const button = (name: string | RegExp) => screen.getByRole('button', { name });

export const group = (name: string) => screen.getByRole('group', { name });

export const inGroup = (name: string) => within(group(name));

export const notice = () => screen.getByRole('status');

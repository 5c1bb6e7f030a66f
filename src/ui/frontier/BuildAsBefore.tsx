import type { ReactElement } from 'react';
import type { Battle } from '../../rules/battle/battle';
import type { Attempt } from '../../rules/frontier/definitions';
import { useBattleEvents, useView, type SessionProps } from '../battle/useSession';
import { Button } from '../kit/Button';
import { useText } from '../kit/services';
import { layoutOf, type Layout } from './openingLayout';

/** What stood as the first wave last began, by stage and variant. It lasts as long as the page. */
const lastLayouts = new Map<string, Layout>();

function isUnbuilt({ state }: Battle): boolean {
  return state.phase === 'prepare' && state.towers.length === 0;
}

/** Notes the towers that a try opens with, and offers them to the next try in one press. */
export function BuildAsBefore({
  session,
  attempt,
}: SessionProps & { attempt: Attempt }): ReactElement | null {
  const { t } = useText();
  const key = [attempt.stage_id, attempt.variant].join();
  const layout = lastLayouts.get(key) ?? [];
  const isOffered = useView(session, isUnbuilt) && layout.length > 0;

  useBattleEvents(session, (event) => {
    if (event.type !== 'waveStarted' || event.waveIndex !== 0) return;
    lastLayouts.set(key, layoutOf(session.commands));
  });

  function build(): void {
    for (const command of layout) {
      // The refused command is sent too, so that the player is told why it stopped.
      if (!session.send(command).ok) return;
    }
  }

  if (!isOffered) return null;
  return (
    <Button
      tone="gold"
      size="small"
      onClick={build}
      className="pointer-events-auto h-11 justify-self-start"
    >
      {t('frontier.buildAsBefore')}
    </Button>
  );
}

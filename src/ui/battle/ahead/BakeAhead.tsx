import { Activity, useEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import type { BattleSetup } from '../../../rules/battle/setup';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { useLivery } from '../../kit/showcase';
import { IsRehearsedContext } from '../../kit/useBakedSource';
import { whenIdle } from '../../kit/whenIdle';

/** Time for the screen to fade in, or for the player's next change to the party. */
const SETTLE_MS = 400;
/** Between two slices, on a page that is never idle. */
const PATIENCE_MS = 200;
/** With no more than this, a device has no room for a battle that may not be fought. */
const SCANT_GIGABYTES = 1;

function hasRoom(): boolean {
  const { deviceMemory = Infinity } = navigator as { deviceMemory?: number };
  return deviceMemory > SCANT_GIGABYTES;
}

async function workWhileIdle(slices: AsyncGenerator<void>, signal: AbortSignal): Promise<void> {
  do await whenIdle(PATIENCE_MS);
  while (!signal.aborted && !(await slices.next()).done);
}

interface BakeAheadProps {
  /** The battles that may come next. The work starts again whenever this is another function. */
  foresee: () => readonly BattleSetup[];
  /** The player has chosen the battle, so there is no time to lose. */
  isChosen?: boolean;
}

/** Shows nothing. While the page is idle, it gets battles ready to be entered. */
export function BakeAhead({ foresee, isChosen = false }: BakeAheadProps): ReactElement {
  const catalogue = useCatalogue();
  const { width, height, pixelRatio } = useFrame();
  const livery = useLivery();
  const translator = useText();
  const [rehearsal, rehearse] = useState<ReactElement>();
  const [backstage] = useState(() => document.createElement('div'));

  useEffect(() => {
    if (!hasRoom()) return undefined;
    const work = new AbortController();
    async function start(): Promise<void> {
      const { prepareBattles } = await import('./prepareBattles');
      const venue = { width, height, pixelRatio, livery, translator };
      await workWhileIdle(prepareBattles(catalogue, foresee, venue, rehearse), work.signal);
    }
    // Whatever fails here is tried again by the battle, which tells the player.
    const timer = setTimeout(() => void start().catch(console.error), isChosen ? 0 : SETTLE_MS);
    return () => {
      clearTimeout(timer);
      work.abort();
    };
  }, [catalogue, foresee, isChosen, width, height, pixelRatio, livery, translator]);

  // Hidden, it is rendered in slices and runs no effects. It never enters the page.
  return createPortal(
    <Activity mode="hidden">
      <IsRehearsedContext value>{rehearsal}</IsRehearsedContext>
    </Activity>,
    backstage,
  );
}

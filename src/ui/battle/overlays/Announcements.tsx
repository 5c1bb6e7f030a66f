import { useEffect, useState, type ReactElement } from 'react';
import { PALETTE } from '../../../art/kit/palette';
import type { FieldSource } from '../../../play/battle/fieldSource';
import { announcementOf, type Announcement } from '../../../play/battle/views/announcements';
import type { BattleResult } from '../../../rules/battle/events';
import type { KindId } from '../../../rules/battle/kinds/battleKind';
import type { StopKind } from '../../../rules/battle/kinds/escort/road';
import { Banner } from '../../kit/Banner';
import { useText } from '../../kit/services';
import { useSlice } from '../useSession';

const SHOWN_MS = 2200;

/** A ribbon across the top of the field, for a moment, when the battle takes a turn. */
export function Announcements({ source }: { source: FieldSource }): ReactElement | null {
  const text = useText();
  const [shown, setShown] = useState<Announcement | null>(null);
  // An early call starts its wave under a pick, so the banner waits for that to close.
  const isWaiting = useSlice(source, source.scene.isStopped);
  useEffect(() => {
    return source.onEvents((events) => {
      const latest = events.flatMap((event) => announcementOf(source.scene, event) ?? []).at(-1);
      if (latest) setShown(latest);
    });
  }, [source]);
  useEffect(() => {
    if (!shown || isWaiting) return;
    const timer = setTimeout(setShown, SHOWN_MS, null);
    return () => clearTimeout(timer);
  }, [shown, isWaiting]);

  if (!shown || isWaiting) return null;
  const words = text.phrase(shown.words);
  return (
    <div data-floats>
      <Banner
        key={words}
        width={shown.isAlarm ? 500 : 260}
        colour={shown.isAlarm ? PALETTE.red : PALETTE.blue}
        className="announcing absolute top-0 left-1/2 -translate-x-1/2"
      >
        {words}
      </Banner>
    </div>
  );
}

interface EndingProps {
  result: BattleResult;
  /** Some kinds have their own words for a victory. */
  kind?: KindId;
  /** Where the horde caught an escort's wagon. */
  fatalStop?: StopKind | null;
}

export function Ending({ result, kind, fatalStop }: EndingProps): ReactElement {
  const { t, has, phrase } = useText();
  const own = `battleKind.${kind}.victory`;
  return (
    <div
      role="alert"
      data-floats
      className="pointer-events-auto absolute inset-0 z-20 grid content-center justify-items-center bg-ink/45 pb-40 compact:pb-10"
    >
      <div className="scale-150">
        <Banner
          width={280}
          colour={result.victory ? PALETTE.blue : PALETTE.red}
          className="announcing"
        >
          {t(result.victory ? 'hud.end.victory' : 'hud.end.defeat')}
        </Banner>
      </div>
      <p className="ink mt-7 animate-pop text-3xl compact:text-xl">
        {result.victory && has(own) ? phrase({ key: own }) : t(`hud.end.${result.reason ?? 'won'}`)}
      </p>
      {fatalStop && (
        <p className="ink mt-2 animate-pop px-4 text-center text-2xl text-gold compact:text-base">
          {t(`escort.caught.${fatalStop}`)}
        </p>
      )}
    </div>
  );
}

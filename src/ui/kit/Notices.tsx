import clsx from 'clsx';
import {
  createContext,
  useCallback,
  useEffect,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { ICONS } from '../../art/icons/icons';
import { Art } from './Art';
import { Panel } from './Panel';
import { useProvided } from './services';

const BASE_MS = 1800;
const MS_PER_LETTER = 55;

type Notify = (message: string) => void;

const NotifyContext = createContext<Notify | null>(null);

/** Shows a short message at the top of the frame, in place of the one before. */
export function useNotify(): Notify {
  return useProvided(NotifyContext);
}

const PlaceContext = createContext<((place: HTMLElement | null) => void) | null>(null);

/** While it is mounted, messages show at the top of its positioned parent instead. */
export function NoticePlace(): ReactElement {
  return <div ref={useProvided(PlaceContext)} data-floats className="contents" />;
}

export function Notices({ children }: { children: ReactNode }): ReactElement {
  const [notice, setNotice] = useState<{ message: string } | null>(null);
  const [place, setPlace] = useState<HTMLElement | null>(null);
  const notify = useCallback<Notify>((message) => setNotice({ message }), []);

  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(setNotice, BASE_MS + notice.message.length * MS_PER_LETTER, null);
    return () => clearTimeout(timer);
  }, [notice]);

  const region = (
    <div
      role="status"
      aria-live="polite"
      data-floats
      className={clsx(
        'pointer-events-none visible absolute inset-x-0 z-60 flex justify-center px-3',
        place ? 'top-0' : 'top-24 compact:top-14',
      )}
    >
      {notice && (
        <Panel
          key={notice.message}
          surface="paper"
          className="flex max-w-170 animate-pop items-center gap-2.5 px-4 pt-2 pb-3 text-lg compact:text-sm"
        >
          <Art drawing={ICONS.warning} size={28} />
          {notice.message}
        </Panel>
      )}
    </div>
  );
  return (
    <NotifyContext value={notify}>
      <PlaceContext value={setPlace}>{children}</PlaceContext>
      {place ? createPortal(region, place) : region}
    </NotifyContext>
  );
}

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

interface Notice {
  readonly message: string;
  /** It is about the screen that has the `NoticePlace`, and does not outlive it. */
  readonly isLocal?: boolean;
}

type Notify = (message: string, options?: Omit<Notice, 'message'>) => void;

const NotifyContext = createContext<Notify | null>(null);

/** Shows a short message at the top of the frame, in place of the one before. */
export function useNotify(): Notify {
  return useProvided(NotifyContext);
}

const PlaceContext = createContext<((place: HTMLElement | null) => void) | null>(null);

/** While it is mounted, messages show small at the foot of its positioned parent instead. */
export function NoticePlace(): ReactElement {
  return <div ref={useProvided(PlaceContext)} data-floats className="contents" />;
}

export function Notices({ children }: { children: ReactNode }): ReactElement {
  const [notice, setNotice] = useState<Notice | null>(null);
  const [place, setPlace] = useState<HTMLElement | null>(null);
  const notify = useCallback<Notify>((message, options) => setNotice({ message, ...options }), []);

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
        'pointer-events-none visible absolute inset-x-0 z-60 flex justify-center',
        // A phone has its hand at the right, and the wagon in the middle.
        place ? 'bottom-2 compact:justify-end' : 'top-24 px-3 compact:top-14',
      )}
    >
      {notice && (place || !notice.isLocal) && (
        <Panel
          key={notice.message}
          surface="paper"
          className={clsx(
            'flex max-w-170 animate-pop items-center',
            place
              ? 'gap-1.5 px-2.5 pt-0.5 pb-1.5 text-[15px] compact:max-w-52 compact:px-1.5 compact:pb-1 compact:text-xs compact:leading-3.5'
              : 'gap-2.5 px-4 pt-2 pb-3 text-lg compact:text-sm',
          )}
        >
          <Art drawing={ICONS.warning} size={place ? 18 : 28} />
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

import clsx from 'clsx';
import {
  Fragment,
  useCallback,
  useEffect,
  useLayoutEffect,
  useState,
  type ReactElement,
} from 'react';
import { HoldFadeContext } from '../kit/frame';

const FADE_MS = 200;

export interface Scene {
  screen: string;
  view: ReactElement;
}

type Phase = 'none' | 'out' | 'dark' | 'in';

const NEXT_PHASE = { out: 'dark', dark: 'in', in: 'none' } as const;

function dropKey(event: KeyboardEvent): void {
  event.stopImmediatePropagation();
  // These would press the focused button. The browser's own shortcuts still work.
  if (event.key === 'Enter' || event.key === ' ') event.preventDefault();
}

interface FaderProps {
  /** Null while the flow is between screens. */
  scene: Scene | null;
  onShown: (screen: string) => void;
}

/** Shows a scene. When the screen changes, the old one fades out as it last was. */
export function Fader({ scene, onShown }: FaderProps): ReactElement {
  const [shown, setShown] = useState(scene);
  const [phase, setPhase] = useState<Phase>('none');
  const [holds, setHolds] = useState(0);

  if (scene && scene !== shown) {
    const isSameScreen = scene.screen === shown?.screen;
    if (phase === 'dark' || (isSameScreen && phase !== 'out')) setShown(scene);
    else if (phase !== 'out') setPhase('out');
  }

  const hold = useCallback(() => {
    setHolds((count) => count + 1);
    return () => setHolds((count) => count - 1);
  }, []);

  const isHeld = phase === 'dark' && holds > 0;
  useEffect(() => {
    if (phase === 'none' || isHeld) return;
    const timer = setTimeout(setPhase, phase === 'dark' ? 0 : FADE_MS, NEXT_PHASE[phase]);
    return () => clearTimeout(timer);
  }, [phase, isHeld]);

  const isFading = phase !== 'none';
  useLayoutEffect(() => {
    if (!isFading) return;
    window.addEventListener('keydown', dropKey, true);
    return () => window.removeEventListener('keydown', dropKey, true);
  }, [isFading]);

  const screen = shown?.screen;
  useEffect(() => {
    if (screen) onShown(screen);
  }, [screen, onShown]);

  return (
    <>
      <main data-screen={screen} data-fade={phase} className="absolute inset-0 isolate">
        <HoldFadeContext value={hold}>
          <Fragment key={screen}>{shown?.view}</Fragment>
        </HoldFadeContext>
      </main>
      <div
        className={clsx(
          'absolute inset-0 z-50 bg-ink transition-opacity ease-linear',
          isFading ? 'pointer-events-auto' : 'pointer-events-none',
          phase === 'out' || phase === 'dark' ? 'opacity-100' : 'opacity-0',
        )}
        style={{ transitionDuration: `${FADE_MS}ms` }}
      />
    </>
  );
}

import {
  Fragment,
  useCallback,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
} from 'react';
import { HoldFadeContext } from '../kit/frame';
import { useHoldBrowserBack } from '../kit/input/browserBack';

const FADE_MS = 200;

export interface Scene {
  screen: string;
  view: ReactElement;
  /** Stays mounted from one screen to the next that shares it, so it is painted only once. */
  backdrop?: ReactElement;
}

type Phase = 'none' | 'out' | 'dark' | 'in';

const PHASES: Record<
  Exclude<Phase, 'none'>,
  { opacity: number[]; duration: number; next: Phase }
> = {
  out: { opacity: [0, 1], duration: FADE_MS, next: 'dark' },
  dark: { opacity: [1, 1], duration: 1, next: 'in' },
  in: { opacity: [1, 0], duration: FADE_MS, next: 'none' },
};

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
  const curtain = useRef<HTMLDivElement>(null);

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
  useLayoutEffect(() => {
    if (phase === 'none' || isHeld) return;
    // A phase ends with its animation, which a screen that is slow to paint starts late.
    const { opacity, duration, next } = PHASES[phase];
    const fade = curtain.current?.animate({ opacity }, { duration, fill: 'forwards' });
    if (fade) fade.onfinish = () => setPhase(next);
    return () => fade?.cancel();
  }, [phase, isHeld]);

  const isFading = phase !== 'none';
  useLayoutEffect(() => {
    if (!isFading) return;
    window.addEventListener('keydown', dropKey, true);
    return () => window.removeEventListener('keydown', dropKey, true);
  }, [isFading]);

  const screen = shown?.screen;
  useHoldBrowserBack(isFading || scene?.screen !== 'main_menu');
  useEffect(() => {
    if (screen) onShown(screen);
  }, [screen, onShown]);

  return (
    <>
      <main data-screen={screen} data-fade={phase} className="absolute inset-0 isolate">
        {shown?.backdrop}
        <HoldFadeContext value={hold}>
          <Fragment key={screen}>{shown?.view}</Fragment>
        </HoldFadeContext>
      </main>
      {isFading && (
        <div ref={curtain} className="pointer-events-auto absolute inset-0 z-50 bg-ink" />
      )}
    </>
  );
}

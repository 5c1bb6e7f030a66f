import clsx from 'clsx';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import {
  DEFAULT_KEYS,
  KEY_ACTIONS,
  actionOf,
  isReserved,
  rebind,
  type KeyAction,
} from '../../save/keyBindings';
import { Button } from '../kit/Button';
import { useBack } from '../kit/input/actions';
import { useKeyLabel } from '../kit/input/keyLabels';
import { useSettings, useText } from '../kit/services';

export function KeySettings(): ReactElement {
  const { t } = useText();
  const keyLabel = useKeyLabel();
  const [{ keys }, change] = useSettings();
  const [listening, setListening] = useState<KeyAction | null>(null);
  const [remark, setRemark] = useState<string | null>(null);

  function listenFor(action: KeyAction | null): void {
    setListening(action);
    setRemark(null);
  }

  const capture = useEffectEvent((event: KeyboardEvent) => {
    if (!listening) return;
    event.preventDefault();
    event.stopPropagation();
    const { code, repeat } = event;
    if (repeat) return;
    if (code === 'Escape') return listenFor(null);
    if (isReserved(code)) return setRemark(t('settings.reserved', { key: keyLabel(code) }));

    const displaced = actionOf(keys, code);
    change({ keys: rebind(keys, listening, code) });
    listenFor(null);
    if (displaced && displaced !== listening) {
      const action = t(`settings.action.${displaced}`);
      setRemark(t('settings.swapped', { action, key: keyLabel(keys[listening]) }));
    }
  });

  useEffect(() => {
    window.addEventListener('keydown', capture, true);
    return () => window.removeEventListener('keydown', capture, true);
  }, []);

  useBack(listening ? () => listenFor(null) : undefined);

  function reset(): void {
    change({ keys: DEFAULT_KEYS });
    listenFor(null);
  }

  return (
    <div className="flex flex-col gap-1.5">
      <p
        aria-live="polite"
        className={clsx(
          'sticky -top-1 z-1 bg-paper py-1 text-center compact:top-0 compact:text-sm',
          remark ? 'text-loss' : 'text-faded',
        )}
      >
        {remark ?? t('settings.keysHint')}
      </p>
      <div className="grid grid-cols-2 gap-x-8 gap-y-1.5 pb-1 compact:gap-x-7 compact:gap-y-1">
        {KEY_ACTIONS.map((action) => {
          const name = t(`settings.action.${action}`);
          const key = action === listening ? t('settings.pressKey') : keyLabel(keys[action]);
          return (
            <div
              key={action}
              className="flex items-center justify-between gap-1 text-lg compact:text-sm"
            >
              {name}
              <Button
                size="small"
                aria-label={t('settings.rebind', { action: name, key })}
                aria-pressed={action === listening}
                onClick={() => listenFor(action)}
                onBlur={() => setListening(null)}
                className="scroll-mt-12 min-w-30 compact:min-w-22"
              >
                {key}
              </Button>
            </div>
          );
        })}
        <Button size="small" tone="wood" onClick={reset}>
          {t('settings.resetKeys')}
        </Button>
      </div>
    </div>
  );
}

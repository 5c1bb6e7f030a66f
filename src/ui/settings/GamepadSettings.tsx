import type { ReactElement } from 'react';
import { ACTION_BUTTONS } from '../kit/input/padButtons';
import { useText } from '../kit/services';

const STICKS = ['dpad', 'leftStick', 'rightStick'] as const;

const FACE_COLOURS: Readonly<Record<string, string>> = {
  A: '#2f7d2c',
  B: '#c22f26',
  X: '#2470c2',
  Y: '#9a6a00',
};

function Row({ name, meaning }: { name: string; meaning: string }): ReactElement {
  return (
    <div className="flex break-inside-avoid items-center gap-2 py-1">
      <dt className="flex w-22 flex-none justify-center compact:w-19">
        <kbd
          className="grid h-7.5 min-w-7.5 place-items-center rounded-full border-2 border-ink bg-well px-1.5 font-sans text-sm whitespace-nowrap text-white compact:text-xs"
          style={{ background: FACE_COLOURS[name] }}
        >
          {name}
        </kbd>
      </dt>
      <dd className="text-[15px]/4 compact:text-[13px]/3.5">{meaning}</dd>
    </div>
  );
}

/** What each of a standard gamepad's controls does. */
export function GamepadSettings(): ReactElement {
  const { t } = useText();
  return (
    <div
      role="group"
      aria-label={t('settings.gamepad.title')}
      tabIndex={0}
      className="rounded pt-1"
    >
      <dl className="columns-2 gap-4 compact:gap-2">
        {STICKS.map((stick) => (
          <Row
            key={stick}
            name={t(`settings.gamepad.name.${stick}`)}
            meaning={t(`settings.gamepad.does.${stick}`)}
          />
        ))}
        {ACTION_BUTTONS.map((button) => (
          <Row key={button} name={button} meaning={t(`settings.gamepad.does.${button}`)} />
        ))}
      </dl>
      <p className="mt-2 text-center text-faded compact:text-sm">{t('settings.gamepad.hint')}</p>
    </div>
  );
}

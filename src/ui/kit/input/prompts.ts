import type { KeyAction } from '../../../save/keyBindings';
import type { Translator } from '../../../text/translator';
import { useSettings, useText } from '../services';
import { useDevice, type Device } from './device';
import { useKeyLabel } from './keyLabels';
import { padButtonOf } from './padButtons';

const TWIN_ENDINGS: Readonly<Record<Device, string>> = {
  mouse: '',
  keyboard: '',
  touch: 'ByTouch',
  gamepad: 'ByGamepad',
};

/** `t` for instructions. It prefers the key's twin for the device last used, such as `moveByTouch`. */
export function useInstructions(): Translator['t'] {
  const { phrase, has } = useText();
  const ending = TWIN_ENDINGS[useDevice()];
  return (key, values) => phrase({ key: has(key + ending) ? key + ending : key, values });
}

/** Gives the name of an action's key or gamepad button: empty if the device last used has none. */
export function usePrompts(): (action: KeyAction) => string {
  const [{ keys }] = useSettings();
  const device = useDevice();
  const keyLabel = useKeyLabel();
  return (action) => {
    if (device === 'touch') return '';
    return device === 'gamepad' ? (padButtonOf(action) ?? '') : keyLabel(keys[action]);
  };
}

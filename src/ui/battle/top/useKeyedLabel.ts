import type { KeyAction } from '../../../save/keyBindings';
import { keyLabel } from '../../kit/keys';
import { useSettings } from '../../kit/services';
import { useInstructions } from '../../kit/touch';

/** Gives a function that puts a control's key after its name. */
export function useKeyedLabel(): (name: string, action: KeyAction) => string {
  const t = useInstructions();
  const [{ keys }] = useSettings();
  return (name, action) => t('hud.keyed', { action: name, key: keyLabel(keys[action]) });
}

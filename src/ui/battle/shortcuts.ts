import type { KeyAction } from '../../save/keyBindings';
import { keyLabel } from '../kit/keys';
import { useSettings } from '../kit/services';
import { useInstructions } from '../kit/touch';

/** The keys of the cards in hand, or of the spells and skills, in order. */
export const SLOT_KEYS = ['slot1', 'slot2', 'slot3', 'slot4', 'slot5'] as const;

export function slotHandlers(
  press: (index: number) => void,
): Partial<Record<KeyAction, () => void>> {
  return Object.fromEntries(SLOT_KEYS.map((action, index) => [action, () => press(index)]));
}

/** Gives a function that puts a control's key after its name. */
export function useKeyedLabel(): (name: string, action: KeyAction) => string {
  const t = useInstructions();
  const [{ keys }] = useSettings();
  return (name, action) => t('hud.keyed', { action: name, key: keyLabel(keys[action]) });
}

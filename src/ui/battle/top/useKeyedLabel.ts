import type { KeyAction } from '../../../save/keyBindings';
import { useInstructions, usePrompts } from '../../kit/input/prompts';

/** Gives a function that puts a control's key or gamepad button after its name. */
export function useKeyedLabel(): (name: string, action: KeyAction) => string {
  const t = useInstructions();
  const promptOf = usePrompts();
  return (name, action) => {
    const key = promptOf(action);
    return key ? t('hud.keyed', { action: name, key }) : name;
  };
}

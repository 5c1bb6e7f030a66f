import { isHeld } from './input/actions';

export {
  SLOT_KEYS,
  slotHandlers,
  useActions as useKeys,
  useBack as useEscape,
} from './input/actions';
export { keyLabel } from './input/keyLabels';

export function useHeldKeys(): typeof isHeld {
  return isHeld;
}

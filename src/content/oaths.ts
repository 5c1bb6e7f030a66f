import type { OathDef } from '../rules/run/oaths';

const BOTH = ['expedition', 'trials'] as const;

export const OATHS: readonly OathDef[] = [
  { id: 'temperance', weight: 1, modes: BOTH, perks: { rules: { potionsBarred: 1 } } },
  { id: 'stoicism', weight: 2, modes: BOTH, perks: { rules: { healingBarred: 1 } } },
  { id: 'brevity', weight: 3, modes: BOTH, perks: { rules: { smallerHand: 1 } } },
];

import type { RunOutline } from './entry';

/** What has no end can only finish in a fall, which is neither a win nor a loss. */
export function verdictOf({ board, won }: RunOutline): 'won' | 'lost' | 'endless' {
  if (board.startsWith('endless')) return 'endless';
  return won ? 'won' : 'lost';
}

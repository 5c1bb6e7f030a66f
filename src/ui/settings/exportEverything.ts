import type { History } from '../../save/hall/history';
import { exportWithHistory } from '../../save/hall/transfer';
import type { GameStorage } from '../../save/storage';
import { download } from '../kit/download';

/** Downloads all progress, and says whether the Hall's history could be read for it. */
export async function exportEverything(storage: GameStorage, history: History): Promise<boolean> {
  const { text, isWhole } = await exportWithHistory(storage, history);
  download('heroes-are-made-progress.json', text);
  return isWhole;
}

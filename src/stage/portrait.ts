import type { BattleSession } from '../play/battle/session';

export function mirrorHero(
  canvas: HTMLCanvasElement,
  session: BattleSession,
  unitId: number,
): () => void {
  return session.onChange(() => canvas.setAttribute('data-unit', String(unitId)));
}

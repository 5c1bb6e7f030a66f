import { useEffect, type ReactElement } from 'react';
import type { BattleSession } from '../play/battle/session';
import type { KeyAction } from '../save/keyBindings';
import type { Translator } from '../text/translator';

export interface BattleStageProps {
  session: BattleSession;
  translator: Translator;
  scale: number;
  pixelRatio: number;
  reducedMotion: boolean;
  isHeld: (action: KeyAction) => boolean;
  onReady: () => void;
}

export function BattleStage({ onReady }: BattleStageProps): ReactElement {
  useEffect(onReady, [onReady]);
  return <div className="absolute inset-0" />;
}

import type { ReactElement } from 'react';
import { TURN_PHONE } from '../../art/icons/turnPhone';
import { Art } from '../kit/Art';
import { useInstructions } from '../kit/input/prompts';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';

/** Covers the game on a phone that is held upright. */
export function TurnPrompt(): ReactElement {
  const { t } = useText();
  const instruct = useInstructions();
  return (
    <div role="alert" className="absolute inset-0 grid place-items-center bg-ink/55 p-5">
      <Panel className="grid max-w-90 justify-items-center gap-3 p-5 text-center">
        <span className="rays grid w-full place-items-center py-4">
          <Art drawing={TURN_PHONE} size={200} className="animate-bob" />
        </span>
        <p className="ink text-2xl text-gold">{instruct('common.turn.ask')}</p>
        <p className="ink text-base text-cream">{t('common.turn.waiting')}</p>
      </Panel>
    </div>
  );
}

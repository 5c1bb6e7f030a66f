import type { ReactElement } from 'react';
import { PALETTE } from '../../art/kit/palette';
import { CATALOGUE } from '../../content/catalogue';
import type { DuelResult } from '../../rules/duel/state';
import { Banner } from '../kit/Banner';
import { Button } from '../kit/Button';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';

export function Plaque({ title, turn }: { title: string; turn: number }): ReactElement {
  const { t } = useText();
  const { furyAfterTurn, furyStrength } = CATALOGUE.duelTuning;
  return (
    <Panel className="ink absolute top-2 left-2.5 flex h-14 items-center gap-4 px-5 text-[22px] whitespace-nowrap text-cream">
      <h1>{title}</h1>
      <Tooltip
        content={t('duel.fury', { turn: furyAfterTurn, strength: furyStrength })}
        side="bottom"
      >
        <span tabIndex={0} className={turn > furyAfterTurn ? 'text-bad' : 'text-gold'}>
          {t(turn > furyAfterTurn ? 'duel.furiousTurn' : 'duel.turn', { turn })}
        </span>
      </Tooltip>
    </Panel>
  );
}

export function Verdict({
  result,
  onDone,
}: {
  result: DuelResult;
  onDone: () => void;
}): ReactElement {
  const { t } = useText();
  return (
    <div className="absolute inset-0 z-20 flex flex-col items-center justify-center gap-10 bg-ink/45 pb-24">
      <Banner
        colour={result === 'won' ? PALETTE.leaf : PALETTE.iron}
        width={260}
        className="scale-150 animate-pop"
      >
        {t(`duel.${result}`)}
      </Banner>
      <Button autoFocus tone="green" size="large" onClick={() => onDone()}>
        {t('duel.continue')}
      </Button>
    </div>
  );
}

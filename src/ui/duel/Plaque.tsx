import type { ReactElement } from 'react';
import { useCatalogue } from '../kit/catalogue';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';

interface PlaqueProps {
  title: string;
  turn: number;
  turnLimit?: number;
}

export function Plaque({ title, turn, turnLimit }: PlaqueProps): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  const { furyAfterTurn, furyStrength } = catalogue.duelTuning;
  return (
    <Panel className="ink absolute top-2 left-2.5 flex h-14 items-center gap-4 px-5 text-[22px] whitespace-nowrap text-cream compact:top-1 compact:left-1.5 compact:h-12 compact:flex-col compact:justify-center compact:gap-0 compact:px-3.5 compact:text-sm compact:leading-4">
      <h1>{title}</h1>
      <Tooltip
        content={t('duel.fury', { turn: furyAfterTurn, strength: furyStrength })}
        side="bottom"
      >
        <span
          tabIndex={0}
          className={turn > furyAfterTurn || turn === turnLimit ? 'text-bad' : 'text-gold'}
        >
          {t(turn > furyAfterTurn ? 'duel.furiousTurn' : 'duel.turn', { turn })}
          {turnLimit && ` / ${turnLimit}`}
        </span>
      </Tooltip>
    </Panel>
  );
}

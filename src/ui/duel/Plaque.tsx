import type { ReactElement } from 'react';
import { useCatalogue } from '../kit/catalogue';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';

export function Plaque({ title, turn }: { title: string; turn: number }): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  const { furyAfterTurn, furyStrength } = catalogue.duelTuning;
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

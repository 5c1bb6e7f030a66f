import type { ReactElement } from 'react';
import { heroPortrait } from '../../art/heroes/heroFigure';
import type { DuelView } from '../../play/duel/duelView';
import type { DuelScene } from '../../scene/duel';
import type { SceneShowdown } from '../../scene/showdown';
import { EndTurnButton, EnergyOrb, Pile } from '../duel/Table';
import { Art } from '../kit/Art';
import { FitText } from '../kit/FitText';
import { Gauge } from '../kit/Gauge';
import { useText } from '../kit/services';
import { useRivalNames } from './useRivalNames';

export function HeroVitals({
  showdown,
  view,
}: {
  showdown: SceneShowdown;
  view: DuelScene;
}): ReactElement {
  const { t } = useText();
  const name = useRivalNames(showdown).hero;
  return (
    <div className="flex items-center gap-2">
      <span className="overflow-hidden rounded-full border-3 border-gold compact:hidden">
        <Art drawing={heroPortrait(showdown.hero, 'face')} size={52} />
      </span>
      <div className="w-24 compact:w-14">
        <FitText className="ink text-xl compact:hidden">{name}</FitText>
        <Gauge
          label={t('duel.hpOf', { name })}
          value={view.hero.hp}
          max={view.hero.maxHp}
          className="compact:*:text-xs"
        />
      </div>
    </div>
  );
}

interface ShowdownTableProps {
  showdown: SceneShowdown;
  /** The duel as far as it has been shown, and as the hand has it. */
  shown: DuelView;
  latest: DuelView;
  isHerosTurn: boolean;
  onEndTurn: () => void;
}

/** The bottom bar, which the hand stands in. */
export function ShowdownTable(props: ShowdownTableProps): ReactElement {
  const { showdown, shown, latest, isHerosTurn, onEndTurn } = props;
  return (
    <div className="absolute inset-x-0 bottom-0 isolate flex h-23 items-center justify-between px-3 compact:h-18 compact:items-end compact:px-1.5 compact:pb-2">
      <div className="showdown-bar inset-y-0 -z-1 border-t-2" />
      <div className="flex items-center gap-3 compact:flex-col-reverse compact:gap-2">
        <HeroVitals showdown={showdown} view={shown} />
        <EnergyOrb view={latest} className="-mt-8 size-22" />
      </div>
      <div className="flex items-center gap-2 compact:flex-col-reverse compact:gap-3.5">
        <EndTurnButton view={latest} isHerosTurn={isHerosTurn} onEndTurn={onEndTurn} />
        <div className="-mt-5 compact:mt-0">
          <Pile pile="drawPile" cards={latest.drawPile} exhausted={latest.exhausted} />
        </div>
      </div>
    </div>
  );
}

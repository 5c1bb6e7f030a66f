import type { ReactElement } from 'react';
import type { SceneShowdown } from '../../scene/showdown';
import { HostNameContext } from '../cards/hostName';
import { useText } from '../kit/services';
import { Entrance } from '../showdown/Entrance';
import { Outcome } from '../showdown/Outcome';
import { ShowdownStage } from '../showdown/ShowdownStage';
import { HeroVitals } from '../showdown/ShowdownTable';
import { useShowdownPlayback } from '../showdown/useShowdownPlayback';
import { ShownHand } from './FightParts';

interface ShowdownWatchProps {
  showdown: SceneShowdown;
  pace: number;
  /** The power that the recording is about to break. */
  breaking: string | undefined;
}

export function ShowdownWatch({ showdown, pace, breaking }: ShowdownWatchProps): ReactElement {
  const { t } = useText();
  const { playback, isEntering } = useShowdownPlayback(showdown, pace);
  const { view } = playback;
  const cards = view.hand.map(({ card, affordable, textAt }) => ({
    id: card.id,
    card,
    effects: Object.values(textAt)[0],
    unaffordable: !affordable,
  }));
  return (
    <section data-showdown aria-label={t('showdown.title')} className="absolute inset-0 isolate">
      <HostNameContext value="duel">
        <ShowdownStage showdown={showdown} playback={playback}>
          {view.result ? (
            <div className="absolute inset-x-0 top-0 bottom-18 compact:bottom-13 [--wait:1400ms]">
              <Outcome showdown={showdown} recordedId={breaking} />
            </div>
          ) : (
            <>
              <div className="absolute bottom-24 left-4 compact:bottom-17 compact:left-1.5">
                <HeroVitals showdown={showdown} view={view} />
              </div>
              <ShownHand cards={cards} energy={view.energy} maxEnergy={view.turnEnergy} />
            </>
          )}
          {isEntering && <Entrance showdown={showdown} />}
        </ShowdownStage>
      </HostNameContext>
    </section>
  );
}

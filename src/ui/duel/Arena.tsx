import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { isAlive } from '../../rules/effects/combatant';
import type { SceneDuelHero } from '../../scene/duel';
import { heroName, jobOrClassName } from '../../text/heroName';
import { RelicBar } from '../cards/Relics';
import { Art } from '../kit/Art';
import { useText } from '../kit/services';
import { Fighter } from './Fighter';
import { IntentBubble } from './IntentBubble';
import { AreaBlasts } from './Marks';
import { foePlace, heroPlace } from './staging';
import type { Playback } from './usePlayback';

interface ArenaProps {
  hero: SceneDuelHero;
  playback: Playback;
  /** The enemy that a card would be played at. */
  targetId: number | undefined;
  /** Left out, no enemy can be chosen. */
  onTarget?: (foeId: number) => void;
}

/** The hero, its relics, and the enemies in their slots. */
export function Arena({ hero, playback, targetId, onTarget }: ArenaProps): ReactElement {
  const text = useText();
  const { view } = playback;
  return (
    <>
      <RelicBar
        effects={view.relicEffects}
        relics={view.relics}
        fired={playback.fired}
        size={42}
        className="absolute top-18 left-3 max-w-120"
      />
      <Fighter
        unit={view.hero}
        name={hero.name === null ? jobOrClassName(text, hero) : heroName(text, hero.name)}
        place={heroPlace(hero)}
        playback={playback}
      />
      {view.foes.map((foe) => {
        const name = text.name('enemy', foe.enemyId);
        const place = foePlace(view.foes, foe);
        const intent = view.intents.find(({ foeId }) => foeId === foe.id);
        const overhead = isAlive(foe) && intent && <IntentBubble intent={intent} />;
        return (
          <Fighter
            key={foe.id}
            unit={foe}
            name={name}
            place={place}
            playback={playback}
            overhead={overhead}
          >
            {isAlive(foe) && (
              <button
                type="button"
                aria-label={text.t('duel.target', { name })}
                aria-pressed={foe.id === targetId}
                disabled={!onTarget}
                onClick={() => onTarget?.(foe.id)}
                className="duel-target"
                style={{ width: place.width - 24, height: place.height + 10 }}
              >
                <Art drawing={ICONS.play} size={30} className="duel-pointer" />
              </button>
            )}
          </Fighter>
        );
      })}
      <AreaBlasts impacts={playback.impacts} />
    </>
  );
}

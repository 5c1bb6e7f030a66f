import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { isAlive } from '../../rules/effects/combatant';
import type { SceneDuelHero } from '../../scene/duel';
import { duellistNameOf } from '../../text/heroName';
import { FightRelics } from '../cards/Relics';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { approachOf } from './approach';
import { AreaBlasts } from './AreaBlasts';
import { actorOf, isHeavy } from './blows';
import { Fighter } from './Fighter';
import { foeNameOf } from './foeName';
import { IntentBubble } from './IntentBubble';
import { RivalCards } from './RivalCards';
import { chestOf, foePlace, gapBetween, heroPlace, type Place, type Stage } from './staging';
import { Missile } from './Strikes';
import { windUpOf, type Playback } from './usePlayback';
import { TrickProps } from './Tricks';

/** At a stage's usual zoom. */
const MISSILE_SCALE = 2.2;
const RECOIL = -14;

interface ArenaProps {
  stage: Stage;
  hero: SceneDuelHero;
  playback: Playback;
  /** The enemy that a card would be played at. */
  targetId: number | undefined;
  /** Left out, no enemy can be chosen. */
  onTarget?: (foeId: number) => void;
}

/** The hero, its relics, and the enemies in their slots. */
export function Arena({ stage, hero, playback, targetId, onTarget }: ArenaProps): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  const { view, hasLanded } = playback;
  const [beat] = playback.queue;
  const scale = MISSILE_SCALE * stage.zoom;

  function placeOf(unitId: number | undefined): Place {
    const foe = view.foes.find(({ id }) => id === unitId);
    return foe ? foePlace(stage, view.foes, foe) : heroPlace(stage, hero);
  }
  const actor = placeOf(beat && actorOf(beat));
  const approach = beat && approachOf(beat, hero);
  const reach =
    approach?.kind === 'charge' ? gapBetween(actor, placeOf(approach.targetId)) : RECOIL;
  const shots = approach?.kind === 'shots' && !hasLanded ? approach.shots : [];

  return (
    <>
      <FightRelics
        effects={view.relicEffects}
        relics={view.relics}
        fired={playback.fired}
        size={isCompact ? 28 : 42}
        className="absolute top-18 left-3 z-1 max-w-120 compact:top-13 compact:left-1.5 compact:max-w-48"
      />
      <div className="duel-arena" data-heavy={beat !== undefined && hasLanded && isHeavy(beat)}>
        <AreaBlasts stage={stage} impacts={playback.impacts} />
        <Fighter
          unit={view.hero}
          name={duellistNameOf(text, hero)}
          place={heroPlace(stage, hero)}
          playback={playback}
          reach={reach}
        />
        {view.foes.map((foe) => {
          const name = foeNameOf(text, foe);
          const place = foePlace(stage, view.foes, foe);
          const intent = view.intents.find(({ foeId }) => foeId === foe.id);
          const overhead = isAlive(foe) && intent && <IntentBubble intent={intent} />;
          return (
            <Fighter
              key={foe.id}
              unit={foe}
              name={name}
              place={place}
              overhead={overhead}
              playback={playback}
              reach={reach}
            >
              {foe.rival && intent?.cards && (
                <RivalCards rival={foe.rival} cards={intent.cards} place={place} />
              )}
              {isAlive(foe) && foe.tricks && (
                <TrickProps tricks={foe.tricks} place={place} zoom={stage.zoom} />
              )}
              {isAlive(foe) && (
                <button
                  type="button"
                  aria-label={text.t('duel.target', { name })}
                  aria-pressed={foe.id === targetId}
                  disabled={!onTarget}
                  onClick={() => onTarget?.(foe.id)}
                  className="duel-target"
                  style={{ width: place.width - 24 * stage.zoom, height: place.height }}
                >
                  <Art drawing={ICONS.play} size={isCompact ? 20 : 30} className="duel-pointer" />
                </button>
              )}
            </Fighter>
          );
        })}
        {beat &&
          shots.map(({ targetId: id, family }) => (
            <Missile
              key={id}
              family={family}
              from={chestOf(actor)}
              to={chestOf(placeOf(id))}
              scale={scale}
              flightMs={windUpOf(beat)}
            />
          ))}
      </div>
    </>
  );
}

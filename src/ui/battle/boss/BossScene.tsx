import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { powerArt } from '../../../art/enemies/powerArt';
import { playSound, playStinger } from '../../../audio/sound';
import { STINGERS } from '../../../audio/themes';
import {
  BOSS_ENTRANCE_MS,
  BOSS_FALL_MS,
  BOSS_THROES_MS,
} from '../../../play/battle/bossSceneTimes';
import { onInterrupt } from '../../../play/interruptions';
import { lookup } from '../../../rules/core/table';
import { Art } from '../../kit/Art';
import { Button } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { useActions } from '../../kit/input/actions';
import { useReducedMotion, useText } from '../../kit/services';
import type { SessionProps } from '../useSession';
import './boss.css';
import type { BossCue } from './useBossScene';
import { useCloseUp } from './useCloseUp';

/**
 * Stops the clock for the scene, and returns a way to keep it stopped afterwards.
 * A player who left the page meanwhile comes back to a pause.
 */
function useStillBattle({ session }: SessionProps): () => void {
  const staysPaused = useRef(false);
  useEffect(() => {
    if (session.battle.state.result) return;
    staysPaused.current = session.isPaused;
    const stopListening = onInterrupt(() => (staysPaused.current = true));
    session.setPaused(true);
    return () => {
      stopListening();
      session.setPaused(staysPaused.current);
    };
  }, [session]);
  return () => {
    staysPaused.current = true;
  };
}

function Powers({ enemyId }: { enemyId: string }): ReactElement {
  const { t, name } = useText();
  const { isCompact } = useFrame();
  const { powers } = lookup(useCatalogue().enemies, enemyId);
  return (
    <ul
      aria-label={t('bossScene.powers')}
      className="mt-2 flex gap-7 text-lg compact:mt-1 compact:gap-3 compact:text-xs"
    >
      {powers.map(({ id }) => (
        <li key={id} className="ink flex items-center gap-1.5">
          <Art drawing={powerArt(id)} size={isCompact ? 22 : 36} />
          {name('bossPower', id)}
        </li>
      ))}
    </ul>
  );
}

interface BossSceneProps extends SessionProps {
  cue: BossCue;
  onEnd: () => void;
}

/** A boss's entrance or fall: the camera, its name and one line. It changes nothing in the battle. */
export function BossScene({ session, cue, onEnd }: BossSceneProps): ReactElement {
  const { t, name, phrase } = useText();
  const { unitId, enemyId } = cue;
  const isFall = cue.type === 'bossFell';
  const isCalm = useReducedMotion();
  const stayPaused = useStillBattle({ session });
  useCloseUp(session, unitId);
  useEffect(() => playStinger(STINGERS[cue.type]), [cue.type]);
  function endPaused(): void {
    stayPaused();
    onEnd();
  }
  useActions({ back: onEnd, menu: onEnd, confirm: onEnd, pause: endPaused });
  useEffect(() => {
    const timers = [setTimeout(onEnd, isFall ? BOSS_FALL_MS : BOSS_ENTRANCE_MS)];
    if (isFall) timers.push(setTimeout(() => playSound('explosion'), BOSS_THROES_MS));
    return () => timers.forEach(clearTimeout);
  }, [isFall, onEnd]);

  const title = name('enemy', enemyId);
  const wait = { '--wait': `${isFall ? BOSS_THROES_MS : 250}ms` } as CSSProperties;
  return (
    <section
      aria-label={title}
      data-boss-scene={cue.type}
      data-floats
      className="boss-scene"
      style={wait}
    >
      {isFall && !isCalm && <div className="boss-scene-flash" />}
      <div role="alert" className="boss-scene-title">
        <h2 className="ink text-6xl leading-none text-gold compact:text-3xl">
          {isFall ? t('bossScene.fallen', { name: title }) : title}
        </h2>
        <p className="ink mt-2 text-2xl compact:mt-0.5 compact:text-[15px]">
          {phrase({ key: `bossScene.${isFall ? 'farewell' : 'greeting'}.${enemyId}` })}
        </p>
        {!isFall && <Powers enemyId={enemyId} />}
      </div>
      <Button tone="wood" size="small" onClick={onEnd} className="absolute top-2 right-2.5">
        {t('bossScene.skip')}
      </Button>
    </section>
  );
}

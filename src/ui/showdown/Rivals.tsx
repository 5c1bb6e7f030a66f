import type { CSSProperties, ReactElement } from 'react';
import { FAMILY_TONES } from '../../art/effects/families';
import { SHOWDOWN_RING, slashArt } from '../../art/effects/showdownArt';
import { bossCloseUp, type BossCloseUpPose } from '../../art/enemies/bossCloseUp';
import { heroCloseUp } from '../../art/heroes/closeUp/heroCloseUp';
import type { HeroPoseName } from '../../art/heroes/closeUp/poses';
import type { SceneShowdown } from '../../scene/showdown';
import { approachOf } from '../duel/approach';
import { familyOfBeat, isHeavy } from '../duel/blows';
import { Missile, Strikes } from '../duel/Strikes';
import { windUpOf, type Playback } from '../duel/usePlayback';
import { Art } from '../kit/Art';
import { actionOf, BOSS_X, HERO_X, type Action, type Ring } from './staging';
import { SHOWDOWN_PACE } from './useShowdownPlayback';

const HERO_SCALE = 1.3;
const HERO_POSES: readonly HeroPoseName[] = ['ready', 'strike', 'guard', 'hurt', 'triumph'];
/** A tall boss is drawn smaller, so that its raised weapon reaches no higher than this. */
const BOSS_SCALE = { most: 1.4, highest: 520 };
const BOSS_POSES: readonly BossCloseUpPose[] = ['idle', 'windUp', 'attack', 'hurt'];
const FEET = { x: 0, y: 0 };
/** Where each one's blows land on the other. */
const ON_BOSS = { x: BOSS_X - 70, y: -200 };
const ON_HERO = { x: HERO_X + 20, y: -130 };
const EFFECT_SCALE = 2.8;
const SHADOW = 'absolute h-9 -translate-1/2 rounded-[50%] bg-black/35';

function bossPoseOf({ boss }: Action, { view }: Playback): BossCloseUpPose {
  if (boss === 'reel' || view.foes[0]?.hp === 0) return 'hurt';
  if (boss === 'land') return 'attack';
  return boss ? 'windUp' : 'idle';
}

interface RivalsProps {
  showdown: SceneShowdown;
  playback: Playback;
  ring: Ring;
}

/** The two close-ups and their blows. Every pose stays in the page, so that none flickers. */
export function Rivals({ showdown, playback, ring }: RivalsProps): ReactElement {
  const action = actionOf(playback);
  const { view, impacts, hasLanded } = playback;
  const [beat] = playback.queue;
  const approach = beat && approachOf(beat, showdown.hero);
  const shots = approach?.kind === 'shots' && !hasLanded ? approach.shots : [];
  const bossPose = bossPoseOf(action, playback);
  const { bounds } = bossCloseUp(showdown.bossId, 'idle', showdown.bossPhase);
  const bossScale = Math.min(BOSS_SCALE.most, BOSS_SCALE.highest / -bounds.y);
  const isMelee = approach?.kind === 'charge';
  const isStruck = beat !== undefined && hasLanded && isHeavy(beat);
  return (
    <div
      aria-hidden
      className="showdown-ring absolute"
      data-struck={isStruck}
      style={{ left: ring.x, top: ring.y, scale: `${ring.zoom}` }}
    >
      <Art drawing={SHOWDOWN_RING} at={{ x: -30, y: 0 }} />
      <div
        className="showdown-rival"
        data-motion={action.boss}
        style={
          { left: BOSS_X, '--facing': -1, '--reach': isMelee ? '150px' : '30px' } as CSSProperties
        }
      >
        <span className={`${SHADOW} w-80`} />
        {BOSS_POSES.map((pose) => (
          <Art
            key={pose}
            drawing={bossCloseUp(showdown.bossId, pose, showdown.bossPhase)}
            scale={bossScale}
            at={FEET}
            className={pose === bossPose ? undefined : 'invisible'}
          />
        ))}
      </div>
      {beat && action.hero === 'land' && isMelee && (
        <Art
          drawing={slashArt(FAMILY_TONES[familyOfBeat(beat)].edge)}
          at={ON_BOSS}
          scale={1.15}
          className="showdown-trail"
        />
      )}
      <div
        className="showdown-rival"
        data-motion={action.hero}
        data-leaps={isMelee}
        style={
          { left: HERO_X, '--facing': 1, '--reach': isMelee ? '170px' : '-16px' } as CSSProperties
        }
      >
        <span className={`${SHADOW} w-48`} />
        {HERO_POSES.map((pose) => (
          <Art
            key={pose}
            drawing={heroCloseUp(showdown.hero, pose)}
            scale={HERO_SCALE}
            at={FEET}
            className={pose === action.heroPose ? undefined : 'invisible'}
          />
        ))}
      </div>
      {beat &&
        shots.map(({ targetId, family }) => (
          <Missile
            key={targetId}
            family={family}
            from={targetId === view.hero.id ? ON_BOSS : ON_HERO}
            to={targetId === view.hero.id ? ON_HERO : ON_BOSS}
            scale={EFFECT_SCALE}
            flightMs={windUpOf(beat) / SHOWDOWN_PACE}
          />
        ))}
      <Strikes
        impacts={impacts}
        unitId={view.hero.id}
        spot={{ ...ON_HERO, scale: EFFECT_SCALE, facing: -1, aside: 70 }}
      />
      {view.foes.map(({ id }) => (
        <Strikes
          key={id}
          impacts={impacts}
          unitId={id}
          spot={{ ...ON_BOSS, scale: EFFECT_SCALE, facing: 1, aside: 0 }}
        />
      ))}
    </div>
  );
}

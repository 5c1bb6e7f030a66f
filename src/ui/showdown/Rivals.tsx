import type { CSSProperties, ReactElement } from 'react';
import { burstArt, missileArt, SHOWDOWN_RING, slashArt } from '../../art/effects/showdownArt';
import { bossCloseUp, type BossCloseUpPose } from '../../art/enemies/bossCloseUp';
import { blowStyleOf, heroCloseUp } from '../../art/heroes/closeUp/heroCloseUp';
import type { HeroPoseName } from '../../art/heroes/closeUp/poses';
import { PALETTE } from '../../art/kit/palette';
import type { SceneShowdown } from '../../scene/showdown';
import type { Playback } from '../duel/usePlayback';
import { Art } from '../kit/Art';
import { actionOf, BOSS_X, HERO_X, type Action, type Ring } from './staging';

const HERO_SCALE = 1.3;
const HERO_POSES: readonly HeroPoseName[] = ['ready', 'strike', 'guard', 'hurt', 'triumph'];
/** A tall boss is drawn smaller, so that its raised weapon reaches no higher than this. */
const BOSS_SCALE = { most: 1.4, highest: 520 };
const BOSS_POSES: readonly BossCloseUpPose[] = ['idle', 'windUp', 'attack', 'hurt'];
const FEET = { x: 0, y: 0 };
/** Where each one's blows land on the other. */
const ON_BOSS = { x: BOSS_X - 70, y: -200 };
const ON_HERO = { x: HERO_X + 60, y: -160 };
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
  const { kind, colour } = blowStyleOf(showdown.hero);
  const bossPose = bossPoseOf(action, playback);
  const { bounds } = bossCloseUp(showdown.bossId, 'idle', showdown.bossPhase);
  const bossScale = Math.min(BOSS_SCALE.most, BOSS_SCALE.highest / -bounds.y);
  const isMelee = kind === 'melee';
  const isStruck = action.hero === 'land' || action.boss === 'land';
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
        style={{ left: BOSS_X, '--facing': -1, '--reach': '70px' } as CSSProperties}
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
      {action.hero === 'land' && isMelee && (
        <Art drawing={slashArt(colour)} at={ON_BOSS} scale={1.15} className="showdown-trail" />
      )}
      {action.hero === 'land' && (
        <Art drawing={burstArt(colour)} at={ON_BOSS} className="showdown-burst" />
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
      {action.hero === 'dash' && !isMelee && (
        <Art drawing={missileArt(kind, colour)} at={ON_BOSS} className="showdown-missile" />
      )}
      {action.boss === 'land' && (
        <Art
          drawing={burstArt(action.hero === 'reel' ? PALETTE.red : PALETTE.magic)}
          at={ON_HERO}
          scale={0.8}
          className="showdown-burst"
        />
      )}
    </div>
  );
}

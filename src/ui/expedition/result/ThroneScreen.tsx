import { useEffect, type ReactElement } from 'react';
import { emptyThroneArt } from '../../../art/arenas/ash/emptyThrone';
import { heroCloseUp } from '../../../art/heroes/closeUp/heroCloseUp';
import { ICONS } from '../../../art/icons/icons';
import { SCREEN } from '../../../art/kit/drawing';
import { fittedWagonArt } from '../../../art/wagon/moduleArt';
import { playSound } from '../../../audio/sound';
import { heroesOf } from '../../../rules/expedition/party';
import type { Expedition, RunHero } from '../../../rules/expedition/state';
import { SvgArt } from '../../kit/Art';
import { BottomBar } from '../../kit/BottomBar';
import { Page } from '../../kit/Page';
import { useText } from '../../kit/services';
import { useLivery } from '../../kit/showcase';
import { chapterStoryOf } from '../../run/runWording';
import { BakedBackdrop } from '../../scenery/BakedBackdrop';
import { MainMenuButton, OnwardButton } from '../common/barButtons';
import { RunBanner } from '../common/RunBanner';
import type { RunScreenProps } from '../common/runProps';

const BANNER_COLOUR = '#5a2a8e';
/** In the backdrop's units: from the crown to the nearest hero, and on to the next. */
const NEAREST = 215;
const SPACING = 175;
const GROUND = 486;

/** Heroes take the two sides of the crown in turn, and face it. */
function Victor({ hero, place }: { hero: RunHero; place: number }): ReactElement {
  const facing = place % 2 === 0 ? 1 : -1;
  const x = SCREEN.width / 2 - facing * (NEAREST + Math.floor(place / 2) * SPACING);
  return (
    <g transform={`translate(${x} ${GROUND}) scale(${facing} 1)`}>
      <ellipse rx={62} ry={14} fill="#1c1228" opacity={0.4} />
      <SvgArt drawing={heroCloseUp(hero, hero.is_dead ? 'guard' : 'triumph')} scale={0.88} />
    </g>
  );
}

/** It is cropped as the backdrop is, so everyone stands on the floor in any frame. */
function Victors({ run }: { run: Expedition }): ReactElement {
  const { t } = useText();
  const wagon = fittedWagonArt(run.run_state.modules, useLivery());
  return (
    <svg
      role="img"
      aria-label={t('ending.throne.picture')}
      viewBox={`0 0 ${SCREEN.width} ${SCREEN.height}`}
      preserveAspectRatio="xMidYMid slice"
      className="absolute inset-0 -z-1 size-full"
    >
      <SvgArt drawing={wagon} scale={2} at={{ x: 110, y: 330 }} />
      {heroesOf(run).map((hero, place) => (
        <Victor key={hero.hero_id} hero={hero} place={place} />
      ))}
    </svg>
  );
}

/** The last battle's result. Its gold and levels will never be used, so it tells the story instead. */
export function ThroneScreen({ run, send, onMainMenu, records }: RunScreenProps): ReactElement {
  const text = useText();
  useEffect(() => playSound('star'), []);
  const bar = (
    <BottomBar>
      <MainMenuButton onClick={onMainMenu} />
      <span className="flex-1" />
      {records}
      <OnwardButton icon={ICONS.play} onClick={() => send({ type: 'proceed' })}>
        {text.t('run.onward')}
      </OnwardButton>
    </BottomBar>
  );
  return (
    <>
      <BakedBackdrop id="empty throne" paint={emptyThroneArt} className="-z-1" />
      <Victors run={run} />
      <Page
        heading={<RunBanner colour={BANNER_COLOUR}>{text.t('ending.throne.title')}</RunBanner>}
        footer={bar}
        className="flex flex-col justify-end"
      >
        <div className="bg-linear-to-t from-[#120a1e] via-[#120a1e]/75 via-60% to-transparent px-6 pt-10 pb-5 compact:px-3 compact:pt-4 compact:pb-1.5">
          <p className="ink mx-auto max-w-260 text-center text-2xl leading-8 text-balance text-cream compact:text-[13px] compact:leading-4 compact:tall:text-lg compact:tall:leading-6">
            {chapterStoryOf(text, run, 'ending')}
          </p>
        </div>
      </Page>
    </>
  );
}

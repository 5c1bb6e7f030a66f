import clsx from 'clsx';
import { useEffect, type ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import { scarBadge, traitMedal } from '../../../art/renown/medals';
import { playSound } from '../../../audio/sound';
import { heroesOf } from '../../../rules/expedition/party';
import type { Expedition, RunHero } from '../../../rules/expedition/state';
import { raceAndClassName } from '../../../text/heroName';
import { Card } from '../../cards/Card';
import { FittedPlinth } from '../../heroes/FittedPlinth';
import { Art } from '../../kit/Art';
import { BottomBar } from '../../kit/BottomBar';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { Page } from '../../kit/Page';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { fullNameOf } from '../../run/runWording';
import { SceneBackdrop } from '../../scenery/SceneBackdrop';
import { MainMenuButton, OnwardButton } from '../common/barButtons';
import { inTurn } from '../common/dealt';
import { RunBanner } from '../common/RunBanner';
import { epilogueOf } from './endingWording';

/** In turns of a deal: each hero has the stage to itself for a moment. */
const BOW = 7;

function Honours({ hero }: { hero: RunHero }): ReactElement {
  const { name } = useText();
  return (
    <span className="absolute top-1.5 left-1.5 grid grid-flow-col grid-rows-4 compact:hidden">
      {hero.traits.map((id) => (
        <Art key={id} drawing={traitMedal(id)} size={38} label={name('trait', id)} />
      ))}
      {hero.scars.map((id) => (
        <Art key={id} drawing={scarBadge(id)} size={38} label={name('scar', id)} />
      ))}
    </span>
  );
}

function Farewell({ run, hero }: { run: Expedition; hero: RunHero }): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  const { card, past, fate } = epilogueOf(useCatalogue(), text, run, hero);
  return (
    <li className="dealt grid min-h-0 min-w-0" style={inTurn(heroesOf(run).indexOf(hero) * BOW)}>
      <Panel className="flex min-h-0 min-w-0 flex-col gap-2 p-3.5 compact:flex-row compact:gap-1 compact:p-1.5">
        <div className="relative grid h-[42%] flex-none compact:h-auto compact:w-16 compact:wide:w-22">
          <FittedPlinth look={hero} isLit />
          <Honours hero={hero} />
          {card && !isCompact && (
            <span className="absolute -right-1 -bottom-1 rotate-6">
              <Card card={card} size="hand" />
            </span>
          )}
        </div>
        <Panel
          surface="paper"
          tabIndex={0}
          className="flex min-w-0 flex-1 scrolls flex-col gap-1.5 px-3 pt-2 pb-3 leading-4.5 wrap-anywhere compact:gap-0.5 compact:px-1.5 compact:pt-1 compact:pb-1.5 compact:text-xs compact:leading-3.25 compact:tall:text-sm compact:tall:leading-4"
        >
          <h2 className="text-center text-[22px] leading-6 text-loss compact:text-left compact:text-sm compact:leading-4">
            {fullNameOf(text, hero)}
          </h2>
          <p className="-mt-1.5 text-center text-faded compact:hidden">
            {raceAndClassName(text, hero)}
          </p>
          {(isCompact ? [past.join(' ')] : past).map((line) => (
            <p key={line}>{line}</p>
          ))}
          <p className="mt-auto text-lg leading-5 text-gain compact:text-[length:inherit] compact:leading-[inherit]">
            {fate}
          </p>
        </Panel>
      </Panel>
    </li>
  );
}

interface EpilogueScreenProps {
  run: Expedition;
  onMainMenu: () => void;
  onDone: () => void;
}

/** The party home again after the Demon King, each with an ending made of its own run. */
export function EpilogueScreen({ run, onMainMenu, onDone }: EpilogueScreenProps): ReactElement {
  const { t } = useText();
  const heroes = heroesOf(run);
  useEffect(() => playSound('star'), []);
  const bar = (
    <BottomBar>
      <MainMenuButton onClick={onMainMenu} />
      <p className="ink min-w-0 flex-1 text-center text-2xl text-gold compact:text-sm">
        {t('menu.tagline')}
      </p>
      <OnwardButton icon={ICONS.play} onClick={() => onDone()}>
        {t('ending.onward')}
      </OnwardButton>
    </BottomBar>
  );
  return (
    <>
      <SceneBackdrop scene="village" hour="dawn" />
      <Page
        heading={<RunBanner>{t('ending.title')}</RunBanner>}
        footer={bar}
        className="flex items-center justify-center px-4 pb-2 compact:px-1 compact:pb-0.5"
      >
        <ul
          aria-label={t('run.party')}
          className={clsx(
            'grid size-full max-h-160 auto-cols-fr grid-flow-col grid-rows-1 gap-2 compact:max-h-112 compact:grid-flow-row compact:grid-cols-2 compact:grid-rows-2 compact:gap-0.5',
            heroes.length > 3 ? 'max-w-360' : 'max-w-280',
          )}
        >
          {heroes.map((hero) => (
            <Farewell key={hero.hero_id} run={run} hero={hero} />
          ))}
        </ul>
      </Page>
    </>
  );
}

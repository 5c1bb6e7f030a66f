import type { ReactElement, ReactNode } from 'react';
import { heroesOf } from '../../../rules/expedition/party';
import { required } from '../../../rules/expedition/position';
import type { RunHero } from '../../../rules/expedition/state';
import { raceAndClassName } from '../../../text/heroName';
import { Choice } from '../../kit/Choice';
import { FitText } from '../../kit/FitText';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { HeroFace } from '../common/HeroFace';
import type { RunProps } from '../common/runProps';
import { nameOf } from '../../run/runWording';

export interface PartyProps extends RunProps {
  /** The hero being looked at; `null` for the first. */
  heroId: string | null;
  onHero: (heroId: string) => void;
}

export function shownHero({ run, heroId }: PartyProps): RunHero {
  const heroes = heroesOf(run);
  return required(heroes.find((hero) => hero.hero_id === heroId) ?? heroes[0], 'hero');
}

function HeroTabs(props: PartyProps): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  const options = heroesOf(props.run).map((hero) => ({
    value: hero.hero_id,
    label: (
      <>
        <HeroFace hero={hero} size={36} />
        <span className={isCompact ? 'sr-only' : 'min-w-0 flex-1 text-left'}>
          <FitText className="text-lg leading-5.5">{nameOf(text, hero)}</FitText>{' '}
          <FitText className="text-sm leading-4.5">{raceAndClassName(text, hero)}</FitText>
        </span>
      </>
    ),
  }));
  return (
    <Choice
      label={text.t('run.heroes')}
      options={options}
      value={shownHero(props).hero_id}
      onChange={props.onHero}
      className="h-15 flex-none *:min-w-0 *:gap-1! *:px-1.5! compact:h-auto compact:w-12 compact:flex-col compact:gap-1 compact:*:max-h-20 compact:*:px-0!"
    />
  );
}

interface HeroPagesProps extends PartyProps {
  /** Stands beside the pages, whichever hero is shown. */
  aside: ReactNode;
  children: ReactNode;
}

/** A tab for each hero, above the page of the one shown or, in a compact frame, to its left. */
export function HeroPages({ aside, children, ...party }: HeroPagesProps): ReactElement {
  return (
    <div className="flex min-h-0 flex-1 gap-4 compact:gap-1.5">
      <div className="flex min-w-0 flex-1 flex-col gap-3 compact:flex-row compact:gap-1.5">
        <HeroTabs {...party} />
        <div className="flex min-h-0 min-w-0 flex-1 gap-3 compact:scrolls compact:flex-col compact:gap-1 compact:pb-1">
          {children}
        </div>
      </div>
      {aside}
    </div>
  );
}

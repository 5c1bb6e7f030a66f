import type { ReactElement } from 'react';
import { heroesOf } from '../../../rules/expedition/party';
import { required } from '../../../rules/expedition/position';
import type { RunHero } from '../../../rules/expedition/state';
import { raceAndClassName } from '../../../text/heroName';
import { Choice } from '../../kit/Choice';
import { FitText } from '../../kit/FitText';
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

export function HeroTabs(props: PartyProps): ReactElement {
  const text = useText();
  const options = heroesOf(props.run).map((hero) => ({
    value: hero.hero_id,
    label: (
      <>
        <HeroFace hero={hero} size={36} />
        <span className="min-w-0 flex-1 text-left">
          <FitText className="text-lg leading-5.5">{nameOf(text, hero)}</FitText>{' '}
          <FitText className="text-[13px] leading-4.5">{raceAndClassName(text, hero)}</FitText>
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
      className="h-15 flex-none *:min-w-0 *:gap-1! *:px-1.5!"
    />
  );
}

import type { ReactElement } from 'react';
import { wagonArt } from '../../../art/props/structures';
import { heroesOf } from '../../../rules/expedition/party';
import type { Expedition } from '../../../rules/expedition/state';
import type { Hero } from '../../../rules/heroes/definitions';
import { raceAndClassName } from '../../../text/heroName';
import { RelicBar } from '../../cards/Relics';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { Gauge } from '../../kit/Gauge';
import { Panel } from '../../kit/Panel';
import { Price } from '../../kit/Price';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { HeroFace, HeroHealth } from './HeroFace';
import { nameOf } from '../../run/runWording';

/** Past this many, relics are drawn smaller so that they keep to two rows. */
const LARGE_RELICS = 10;

function HeroChip({ hero, onClick }: { hero: Hero; onClick: () => void }): ReactElement {
  const text = useText();
  const content = (
    <>
      {text.t('run.levelled', { level: hero.level, kind: raceAndClassName(text, hero) })}
      <HeroHealth hero={hero} />
    </>
  );
  const title = <span className="wrap-anywhere">{nameOf(text, hero)}</span>;
  return (
    <li className="grid gap-0.5">
      <Tooltip title={title} content={content} side="bottom" offset={16}>
        <Pressable aria-label={nameOf(text, hero)} onClick={onClick} className="relative">
          <HeroFace hero={hero} size={50} />
          <span className="ink absolute right-0.5 -bottom-0.5 text-lg text-gold">{hero.level}</span>
        </Pressable>
      </Tooltip>
      <HeroHealth hero={hero} thin />
    </li>
  );
}

interface RunStatusProps {
  run: Expedition;
  onHero: (heroId: string) => void;
}

/** Gold, the wagon and the relics at the top left, and the heroes at the top right. */
export function RunStatus({ run, onHero }: RunStatusProps): ReactElement {
  const { t } = useText();
  const { gold, core_state: wagon, relics } = run.run_state;
  return (
    <>
      <Panel className="absolute top-2 left-2.5 flex h-13.5 w-80 items-center gap-1.5 px-4">
        <Price amount={gold} className="mr-auto text-[23px]" />
        <Art drawing={wagonArt()} size={38} />
        <Gauge
          label={t('run.healthOf', { name: t('run.wagon') })}
          value={wagon.current_health}
          max={wagon.max_health}
          className="w-33"
        />
      </Panel>
      <RelicBar
        relics={relics}
        size={relics.length > LARGE_RELICS ? 24 : 33}
        className="pointer-events-none absolute top-16.5 left-3 z-1 w-88 gap-0.5!"
      />
      <ul aria-label={t('run.party')} className="absolute top-2 right-3 flex gap-1.5">
        {heroesOf(run).map((hero) => (
          <HeroChip key={hero.hero_id} hero={hero} onClick={() => onHero(hero.hero_id)} />
        ))}
      </ul>
    </>
  );
}

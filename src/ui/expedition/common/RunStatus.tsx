import clsx from 'clsx';
import type { ReactElement } from 'react';
import { fittedWagonArt } from '../../../art/wagon/moduleArt';
import { pocketsOf } from '../../../rules/expedition/belt';
import { heroesOf } from '../../../rules/expedition/party';
import type { Expedition } from '../../../rules/expedition/state';
import type { Hero } from '../../../rules/heroes/definitions';
import { raceAndClassName } from '../../../text/heroName';
import { RelicBar } from '../../cards/Relics';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { Gauge } from '../../kit/Gauge';
import { Panel } from '../../kit/Panel';
import { Price } from '../../kit/Price';
import { useText } from '../../kit/services';
import { useLivery } from '../../kit/showcase';
import { Tooltip } from '../../kit/Tooltip';
import { Belt } from '../../potions/Belt';
import { HeroFace, HeroHealth } from './HeroFace';
import { RelicsButton } from './RelicsButton';
import { fullNameOf, nameOf } from '../../run/runWording';

function HeroChip({ hero, onClick }: { hero: Hero; onClick: () => void }): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  const content = (
    <>
      {text.t('run.levelled', { level: hero.level, kind: raceAndClassName(text, hero) })}
      <HeroHealth hero={hero} />
    </>
  );
  const title = <span className="wrap-anywhere">{fullNameOf(text, hero)}</span>;
  return (
    <li className="relative grid gap-0.5">
      <Tooltip title={title} content={content} side="bottom" offset={16}>
        <Pressable aria-label={nameOf(text, hero)} onClick={onClick} className="relative">
          <HeroFace hero={hero} size={isCompact ? 38 : 50} />
          <span className="ink absolute right-0.5 -bottom-0.5 text-lg text-gold compact:bottom-1 compact:text-sm">
            {hero.level}
          </span>
        </Pressable>
      </Tooltip>
      <div className="pointer-events-none inset-x-0 -bottom-0.5 compact:absolute">
        <HeroHealth hero={hero} thin />
      </div>
    </li>
  );
}

interface HeroChipsProps {
  run: Expedition;
  onHero: (heroId: string) => void;
}

export function HeroChips({ run, onHero }: HeroChipsProps): ReactElement {
  const { t } = useText();
  return (
    <ul aria-label={t('run.party')} className="flex gap-1.5 compact:gap-0.75">
      {heroesOf(run).map((hero) => (
        <HeroChip key={hero.hero_id} hero={hero} onClick={() => onHero(hero.hero_id)} />
      ))}
    </ul>
  );
}

/** Hangs under the heroes. A compact frame has a button among the supplies instead. */
export function RoadBelt({ run }: { run: Expedition }): ReactElement | null {
  const catalogue = useCatalogue();
  const { isCompact } = useFrame();
  const { potions } = run.run_state;
  if (isCompact || potions.length === 0) return null;
  return (
    <Belt
      potions={potions}
      pockets={pocketsOf(catalogue, run)}
      className="absolute top-full right-0 z-1"
    />
  );
}

/** The party's gold, wagon, relics and potions. */
export function Supplies({ run }: { run: Expedition }): ReactElement {
  const livery = useLivery();
  const { t } = useText();
  const { isCompact } = useFrame();
  const { gold, core_state: wagon, relics, potions } = run.run_state;
  return (
    <div className="relative flex gap-1">
      <Panel
        surface={isCompact ? 'well' : 'wood'}
        className="flex h-13.5 w-80 items-center justify-between gap-x-1.5 px-4 compact:h-11 compact:w-33 compact:flex-col compact:items-stretch compact:px-1 compact:pb-px"
      >
        <Price amount={gold} className="text-[23px] compact:text-base compact:leading-none" />
        <div className="flex items-center gap-1.5 compact:gap-0.5">
          <Art
            drawing={fittedWagonArt(run.run_state.modules, livery)}
            scale={isCompact ? 0.16 : 0.3}
            className={clsx(
              run.run_state.modules.length > 0 && '-mx-1.5 -mt-3 compact:-mx-1 compact:-mt-1.5',
            )}
          />
          <Gauge
            label={t('run.healthOf', { name: t('run.wagon') })}
            value={wagon.current_health}
            max={wagon.max_health}
            className="w-33 compact:h-5"
          />
        </div>
      </Panel>
      <RelicsButton relics={relics} potions={potions} />
      {!isCompact && (
        <RelicBar
          relics={relics}
          size={33}
          className="pointer-events-none absolute top-14.5 left-0 z-1 w-88"
        />
      )}
    </div>
  );
}

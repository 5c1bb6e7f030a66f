import clsx from 'clsx';
import { use, type ReactElement, type ReactNode } from 'react';
import { scarBadge } from '../../art/renown/medals';
import {
  nearestDeedsOf,
  traitsOnOffer,
  type Aspirant,
  type OpenDeed,
  type Setting,
} from '../../rules/heroes/deeds';
import { paragraphOf } from '../../text/sentences';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { Gauge } from '../kit/Gauge';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { BearerContext } from './bearer';
import { ScarDetails, TraitMark } from './RenownMarks';
import { goalWordsOf, traitTextOf } from './renownWording';

/** The Codex lists the rest. */
const DEEDS_SHOWN = 5;

interface RenownSheetProps extends Setting {
  hero: Aspirant;
  className?: string;
}

function Leaf({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Panel
      surface="paper"
      role="group"
      aria-label={title}
      tabIndex={0}
      className="flex min-w-0 scrolls flex-col gap-1.5 px-3 pt-2 pb-3 text-sm leading-4 compact:gap-1 compact:px-2 compact:text-xs compact:leading-3.5"
    >
      <h3 className="text-lg leading-5 text-loss compact:text-sm">{title}</h3>
      {children}
    </Panel>
  );
}

function Earned({ hero, host }: RenownSheetProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const bearer = use(BearerContext);
  const { mostTraits } = catalogue.renownTuning;
  return (
    <Leaf title={text.t('renown.traits', { held: hero.traits.length, most: mostTraits })}>
      {hero.traits.map((id) => (
        <div key={id} className="flex items-center gap-2">
          <TraitMark id={id} host={host} size={52} />
          <p>
            <span className="block text-base leading-5 text-ink">{text.name('trait', id)}</span>
            {paragraphOf(text, traitTextOf(catalogue, id, host, bearer))}
          </p>
        </div>
      ))}
      {hero.scars.map((id) => (
        <div key={id} className="flex items-center gap-2">
          <Art drawing={scarBadge(id)} size={52} />
          <p>
            <span className="block text-base leading-4 text-ink">{text.name('scar', id)}</span>
            <ScarDetails id={id} />
          </p>
        </div>
      ))}
      {hero.traits.length < mostTraits && (
        <p className="mt-auto text-faded">{text.t(`renown.rule.${host}`)}</p>
      )}
    </Leaf>
  );
}

function NearDeed({ hero, host, open }: RenownSheetProps & { open: OpenDeed }): ReactElement {
  const text = useText();
  const { deed, goal, progress, owed } = open;
  const words = goalWordsOf(text, deed.id, owed?.figure ?? goal);
  return (
    <div className="flex items-center gap-1.5">
      <div className="min-w-0 flex-1">
        <p className="pb-0.5">{words}</p>
        <Gauge label={words} value={owed ? goal : Math.min(progress, goal)} max={goal} tone="gold">
          {owed
            ? text.t('renown.owed')
            : text.t(deed.addsUp ? 'renown.soFar' : 'renown.best', { progress, goal })}
        </Gauge>
      </div>
      <div className="flex">
        {traitsOnOffer(useCatalogue(), hero, deed.id).map((id) => (
          <TraitMark key={id} id={id} host={host} size={36} />
        ))}
      </div>
    </div>
  );
}

/** What a hero has earned, and the deeds that it is nearest to, with the traits that they offer. */
export function RenownSheet({ hero, host, party, className }: RenownSheetProps): ReactElement {
  const { t } = useText();
  const near = nearestDeedsOf(useCatalogue(), hero, { host, party }).slice(0, DEEDS_SHOWN);
  return (
    <div
      className={clsx(
        'grid min-h-0 grid-cols-[4fr_5fr] gap-2 compact:grid-cols-1 compact:gap-1',
        className,
      )}
    >
      <Earned hero={hero} host={host} />
      <Leaf title={t(near.some(({ owed }) => owed) ? 'renown.owedAndNear' : 'renown.near')}>
        {near.map((open) => (
          <NearDeed key={open.deed.id} hero={hero} host={host} open={open} />
        ))}
        {near.length === 0 && <p>{t('renown.full')}</p>}
      </Leaf>
    </div>
  );
}

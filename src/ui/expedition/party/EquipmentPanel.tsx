import type { ReactElement } from 'react';
import { emptySlotArt } from '../../../art/items/itemArt';
import {
  compareOnTheRoad,
  heroOf,
  ownedItems,
  sheetOnTheRoad,
} from '../../../rules/expedition/party';
import { ITEM_TYPES } from '../../../rules/heroes/definitions';
import { SILHOUETTES } from '../../heroes/EquipmentSlots';
import { ItemCard } from '../../heroes/ItemCard';
import { StatSheet } from '../../heroes/StatSheet';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { WearerBadge } from '../common/HeroFace';
import { useOrderButton } from '../common/runProps';
import { HeroColumn } from './HeroColumn';
import { HeroName } from './HeroName';
import { HeroPages, shownHero, type PartyProps } from './HeroPages';

const HEADING = 'ink text-lg leading-7 text-cream compact:text-xs compact:leading-4.5';

function Worn(props: PartyProps): ReactElement {
  const { t } = useText();
  const orderButton = useOrderButton(props);
  const { hero_id: heroId, equipment } = shownHero(props);
  return (
    <section aria-label={t('run.gear.worn')}>
      <h2 className={HEADING}>{t('run.gear.wornHint')}</h2>
      <div className="flex justify-between gap-0.5 compact:*:min-w-0 compact:*:flex-1">
        {ITEM_TYPES.map((slot) => {
          const item = equipment[slot];
          return item ? (
            <ItemCard
              key={slot + item.item_id}
              item={item}
              {...orderButton({ type: 'unequip', heroId, slot })}
              className="animate-pop"
            />
          ) : (
            <Panel
              key={slot}
              surface="well"
              className="grid h-36.5 w-35.5 place-content-center justify-items-center compact:h-auto compact:min-h-24 compact:text-xs"
            >
              <Art
                drawing={emptySlotArt(SILHOUETTES[slot])}
                size={76}
                className="compact:size-12!"
              />
              {t(`sheet.slot.${slot}`)}
            </Panel>
          );
        })}
      </div>
    </section>
  );
}

/** The inventory, and then what the others wear, which can be traded for. */
function Spares(props: PartyProps): ReactElement {
  const catalogue = useCatalogue();
  const { run } = props;
  const { t } = useText();
  const orderButton = useOrderButton(props);
  const hero = shownHero(props);
  const heroId = hero.hero_id;
  const spares = ownedItems(run)
    .map((owned) => ({
      ...owned,
      wearer: 'heroId' in owned.place ? heroOf(run, owned.place.heroId) : null,
    }))
    .filter(({ wearer }) => wearer?.hero_id !== heroId)
    .toSorted((a, b) => Number(a.wearer !== null) - Number(b.wearer !== null));
  return (
    <section
      aria-label={t('run.gear.spares')}
      className="flex w-123 flex-none flex-col compact:w-[37%] compact:min-w-59"
    >
      <h2 className={HEADING}>{t('run.gear.sparesHint')}</h2>
      <Panel
        surface="well"
        className="grid flex-1 scrolls auto-rows-max grid-cols-[repeat(auto-fill,142px)] justify-center gap-2.5 p-3 compact:grid-cols-[repeat(auto-fill,104px)] compact:gap-1.5 compact:px-0 compact:py-1.5"
      >
        {spares.map(({ place, item, wearer }, index) => (
          <div key={index} className="relative flex">
            <ItemCard
              item={item}
              comparisons={compareOnTheRoad(catalogue, run, item, [hero])}
              wearerId={heroId}
              {...orderButton({ type: 'equip', heroId, from: place })}
            />
            {wearer && <WearerBadge hero={wearer} />}
          </div>
        ))}
        {spares.length === 0 && (
          <p className="col-span-full pt-36 text-center text-lg compact:pt-16 compact:text-sm">
            {t('run.gear.empty')}
          </p>
        )}
      </Panel>
    </section>
  );
}

export function EquipmentPanel(props: PartyProps): ReactElement {
  const catalogue = useCatalogue();
  const hero = shownHero(props);
  const { isCompact } = useFrame();
  return (
    <HeroPages {...props} aside={<Spares {...props} />}>
      <HeroColumn run={props.run} hero={hero}>
        {isCompact && <HeroName hero={hero} />}
      </HeroColumn>
      <div className="flex min-w-0 flex-1 flex-col gap-3 compact:flex-none compact:gap-1">
        <Worn {...props} />
        <StatSheet
          hero={hero}
          sheet={sheetOnTheRoad(catalogue, props.run, hero)}
          className="flex-1"
        />
      </div>
    </HeroPages>
  );
}

import isEqual from 'fast-deep-equal';
import { memo, type ReactElement, type ReactNode } from 'react';
import { cardArt } from '../../../art/cards/cardArt';
import { ICONS } from '../../../art/icons/icons';
import type { HeroView } from '../../../play/battle/views/unitViews';
import { heroName, raceAndClassName, withEpithet } from '../../../text/heroName';
import { EffectLines } from '../../cards/EffectText';
import { StatusLine } from '../../cards/StatusLine';
import { printedTextOf } from '../../cards/wording';
import { EquipmentSlots } from '../../heroes/EquipmentSlots';
import { StatSheet } from '../../heroes/StatSheet';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { Gauge } from '../../kit/Gauge';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { PortraitFrame } from './PortraitFrame';
import { Strip } from './Strip';

// Every hit renews the view, and these are costly to render, so they compare their props deeply.
const SteadyEquipment = memo(EquipmentSlots, isEqual);
const SteadyStatuses = memo(StatusLine, isEqual);
const SteadySheet = memo(StatSheet, isEqual);

function Stance({ cardId }: { cardId: string }): ReactElement {
  const catalogue = useCatalogue();
  const { t, name } = useText();
  const title = t('hud.stance', { name: name('card', cardId) });
  const effects = printedTextOf(catalogue, { card_id: cardId, upgraded: false });
  return (
    <Tooltip title={title} content={<EffectLines effects={effects} />}>
      <span
        role="img"
        tabIndex={0}
        aria-label={title}
        className="absolute top-1.5 right-1.5 z-1 grid size-8 compact:top-1 compact:right-1 compact:size-6.5 place-items-center rounded-full border-2 border-ink bg-[#f2c23e]"
      >
        <Art drawing={cardArt(cardId).drawing} size={24} />
      </span>
    </Tooltip>
  );
}

/** The bar has no transition: under steady hits it would restyle on every frame. */
function Health({ hp, maxHp, block, returnSeconds }: HeroView): ReactElement {
  const { t, name } = useText();
  return (
    <Gauge
      label={t('sheet.hp')}
      value={hp}
      max={maxHp}
      tone={block > 0 ? 'blue' : 'green'}
      className="flex-none *:transition-none compact:*:text-xs"
    >
      {returnSeconds === null ? `${hp}/${maxHp}` : t('hud.returns', { seconds: returnSeconds })}
      {block > 0 && (
        <>
          <Art drawing={ICONS.shield} size={18} label={name('keyword', 'block')} className="ml-2" />
          {block}
        </>
      )}
    </Gauge>
  );
}

export function HeroStrip({ view }: { view: HeroView }): ReactElement {
  const text = useText();
  const level = text.t('sheet.level', { level: view.hero.level });
  return (
    <Strip
      title={withEpithet(text, heroName(text, view.name), view.traits)}
      subtitle={`${raceAndClassName(text, view.hero)}, ${level}`}
      gauge={<Health {...view} />}
    />
  );
}

interface HeroPanelProps {
  view: HeroView;
  /** The hero as it stands on the field. */
  portrait: ReactNode;
  showsEquipment?: boolean;
  onRangePointed: (pointed: boolean) => void;
  /** The last columns: equipment cards and the reroll, or skills. */
  children?: ReactNode;
}

export function HeroPanel({
  view,
  portrait,
  showsEquipment = true,
  onRangePointed,
  children,
}: HeroPanelProps): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  const { hero } = view;
  const name = heroName(text, view.name);
  return (
    <section aria-label={name} className="flex gap-3 compact:gap-1">
      <PortraitFrame
        title={withEpithet(text, name, view.traits)}
        subtitle={raceAndClassName(text, hero)}
        gauge={<Health {...view} />}
      >
        {portrait}
        {view.stanceCardId && <Stance cardId={view.stanceCardId} />}
        <SteadyStatuses
          compact
          statuses={view.statuses}
          powers={view.powers}
          className="absolute inset-x-1.5 bottom-0.5 z-1 flex-wrap-reverse"
        />
      </PortraitFrame>
      {showsEquipment && (
        <SteadyEquipment
          equipment={hero.equipment}
          isBrief={isCompact}
          className="w-32 flex-none compact:w-7"
        />
      )}
      <SteadySheet
        hero={hero}
        sheet={view.sheet}
        onRangePointed={onRangePointed}
        isBrief={isCompact}
        className="w-82.5 flex-none compact:w-52 compact:wide:w-60"
      />
      {children}
    </section>
  );
}

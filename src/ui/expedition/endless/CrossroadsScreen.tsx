import { useState, type ReactElement } from 'react';
import { enemyFigure } from '../../../art/enemies/enemyFigure';
import { ICONS } from '../../../art/icons/icons';
import { campArt } from '../../../art/worldmap/campArt';
import { roadsOf, type Road } from '../../../rules/expedition/endless/crossroads';
import { ruleOfEffect } from '../../../rules/expedition/eventEffects';
import type { Expedition } from '../../../rules/expedition/state';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { OnwardButton } from '../common/barButtons';
import { inTurn } from '../common/dealt';
import { RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { HardshipNote } from './Hardships';

/** The land that a road leads into, with the boss who waits at its end. */
function Prospect({ chapter, bossId }: Road): ReactElement {
  const { t, name } = useText();
  const [boss] = enemyFigure(bossId).frames.idle;
  return (
    <span className="relative block min-h-14 flex-1 overflow-hidden rounded-md border-2 border-ink">
      <Art
        drawing={campArt(chapter.land)}
        className="absolute inset-0 object-cover"
        style={{ width: '100%', height: '100%' }}
      />
      {boss && (
        <Art
          drawing={boss}
          className="absolute right-0 bottom-0 -scale-x-100 object-contain"
          style={{ width: '46%', height: '112%' }}
        />
      )}
      <span className="ink absolute inset-0 flex flex-col justify-end bg-linear-to-r from-ink/70 to-transparent to-60% p-3 text-lg/6 text-cream compact:p-1.5 compact:text-xs/4">
        <span className="text-3xl text-gold compact:text-base/5">
          {name('chapter', chapter.id)}
        </span>
        {t('endless.boss', { name: name('enemy', bossId) })}
      </span>
    </span>
  );
}

function Gifts({ run, road }: { run: Expedition; road: Road }): ReactElement {
  const catalogue = useCatalogue();
  const { phrase } = useText();
  return (
    <span className="grid gap-1 border-t-2 border-[#dfbf80] pt-2 text-xl/6 text-gain compact:gap-0 compact:pt-1 compact:text-[13px]/4">
      {road.gifts.map((gift) => (
        <span key={gift.kind} className="flex items-center gap-2 compact:gap-1">
          <Art drawing={ICONS.up} size={24} className="compact:size-4!" />
          {phrase(ruleOfEffect(gift).describe(gift, { catalogue, expedition: run }))}
        </span>
      ))}
    </span>
  );
}

/** The choice of the endless road's next chapter. */
export function CrossroadsScreen(props: RunScreenProps): ReactElement {
  const { run, send } = props;
  const { t } = useText();
  const roads = roadsOf(useCatalogue(), run);
  const [chosen, setChosen] = useState<number | null>(null);
  const action = (
    <OnwardButton
      icon={ICONS.flag}
      disabled={chosen === null}
      onClick={() => chosen !== null && send({ type: 'takeRoad', road: chosen })}
    >
      {t('endless.takeRoad')}
    </OnwardButton>
  );
  return (
    <RunFrame
      {...props}
      title={t('endless.crossroads')}
      hint={t('endless.hint')}
      action={action}
      backdrop={<Scenery run={run} isDimmed />}
    >
      {roads.map((road, index) => (
        <Pressable
          key={road.chapter.id}
          aria-pressed={index === chosen}
          onClick={() => setChosen(index)}
          style={inTurn(index)}
          className="paper dealt z-2 mt-10 flex h-[calc(100%-40px)] max-h-120 max-w-135 min-w-0 flex-1 flex-col gap-3 p-3 pb-4 text-left aria-pressed:bg-[#fff0a8] aria-pressed:outline-5 aria-pressed:outline-gold compact:mt-0 compact:h-full compact:gap-1 compact:p-1.5 compact:pb-2 compact:aria-pressed:outline-3"
        >
          <Prospect {...road} />
          <span className="grid min-h-24 items-center compact:min-h-14">
            <HardshipNote hardship={road.hardship} />
          </span>
          <Gifts run={run} road={road} />
        </Pressable>
      ))}
    </RunFrame>
  );
}

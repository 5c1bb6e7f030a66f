import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { heroPortrait } from '../../art/heroes/heroFigure';
import { ICONS } from '../../art/icons/icons';
import { byVictory, knownLegends, type Legend } from '../../rules/expedition/legends/legend';
import { storedLegends, storeLegends } from '../../save/legends';
import { heroName } from '../../text/heroName';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Confirm } from '../kit/Dialog';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useStorage, useText } from '../kit/services';
import { legendNameOf } from '../run/legendWording';
import { LegendPage } from './LegendPage';

interface NicheProps {
  legend: Legend;
  isChosen: boolean;
  onChoose: () => void;
}

function Niche({ legend, isChosen, onChoose }: NicheProps): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  const { defeat } = legend.ending;
  return (
    <Pressable
      aria-label={`${legendNameOf(text, legend)}, ${text.t(defeat ? 'legend.hall.fell' : 'legend.hall.won')}`}
      aria-pressed={isChosen}
      onClick={onChoose}
      className={clsx(
        'relative grid w-full grid-cols-1 justify-items-center rounded-lg p-1 compact:p-0.5',
        isChosen && 'bg-gold/25 outline-3 outline-gold compact:outline-2',
      )}
    >
      <Art
        drawing={heroPortrait(legend, 'face')}
        size={isCompact ? 44 : 72}
        className={clsx('rounded-lg border-2', defeat ? 'border-ink' : 'border-gold')}
      />
      {!defeat && (
        <Art drawing={ICONS.star} size={isCompact ? 16 : 26} className="absolute top-0 right-0" />
      )}
      <span className="ink max-w-full truncate text-cream compact:hidden">
        {heroName(text, legend.hero_display_name)}
      </span>
    </Pressable>
  );
}

/** The heroes of past Expeditions, victors and then the newest first, beside the page of one of them. */
export function LegendsTab(): ReactElement {
  const catalogue = useCatalogue();
  const storage = useStorage();
  const text = useText();
  const { t } = text;
  const [legends, setLegends] = useState(() =>
    knownLegends(catalogue, storedLegends(storage)).toSorted(byVictory),
  );
  const [place, setPlace] = useState(0);
  const [isDismissing, setDismissing] = useState(false);
  const chosen = legends[place] ?? legends.at(-1);

  if (!chosen) {
    return (
      <Panel className="m-auto w-130 max-w-full p-4 compact:w-100 compact:p-2.5">
        <Panel
          surface="paper"
          className="px-7 pt-7 pb-9 text-center compact:px-4 compact:pt-3 compact:pb-5"
        >
          <h2 className="text-3xl text-ink compact:text-xl">{t('legend.hall.emptyTitle')}</h2>
          <p className="mt-2 text-lg compact:mt-1 compact:text-sm">{t('legend.hall.emptyBody')}</p>
        </Panel>
      </Panel>
    );
  }

  function dismiss({ legend_id }: Legend): void {
    const stays = (legend: Legend): boolean => legend.legend_id !== legend_id;
    storeLegends(storage, storedLegends(storage).filter(stays));
    setLegends(legends.filter(stays));
    setDismissing(false);
  }

  return (
    <Panel className="mx-auto flex max-h-170 min-h-0 w-full max-w-360 flex-1 gap-4 p-4 compact:gap-1.5 compact:p-2.5">
      <div className="flex w-76 flex-none flex-col gap-1.5 compact:w-28">
        <ul
          aria-label={t('legend.title')}
          className="well grid flex-1 scrolls grid-cols-3 content-start gap-1 p-2 compact:grid-cols-2 compact:gap-0.5 compact:p-1"
        >
          {legends.map((legend, index) => (
            <li key={index}>
              <Niche
                legend={legend}
                isChosen={legend === chosen}
                onChoose={() => setPlace(index)}
              />
            </li>
          ))}
        </ul>
        <p className="ink text-center text-sm leading-4.5 text-cream compact:hidden">
          {t('legend.hall.about', { most: catalogue.expeditionTuning.legends.kept })}
        </p>
      </div>
      <LegendPage legend={chosen} onDismiss={() => setDismissing(true)} />
      {isDismissing && (
        <Confirm
          title={t('legend.hall.dismissTitle')}
          confirmLabel={t('legend.hall.dismiss')}
          onConfirm={() => dismiss(chosen)}
          onCancel={() => setDismissing(false)}
        >
          {t('legend.hall.dismissWarning', { name: legendNameOf(text, chosen) })}
        </Confirm>
      )}
    </Panel>
  );
}

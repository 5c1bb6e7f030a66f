import { useState, type ReactElement } from 'react';
import { keeperArt } from '../../../art/events/keepers';
import { ICONS } from '../../../art/icons/icons';
import { POTION_ICON } from '../../../art/potions/potionArt';
import { Art } from '../../kit/Art';
import { Choice } from '../../kit/Choice';
import { useFrame } from '../../kit/frame';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { RUN_ICONS } from '../common/icons';
import { OnwardButton } from '../common/barButtons';
import { RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { Apothecary } from './Apothecary';
import { Counter } from './Counter';
import { Infirmary } from './Infirmary';
import { Wainwright } from './Wainwright';

const SERVICES = [
  { value: 'heal', icon: ICONS.heart },
  { value: 'upgrade', icon: RUN_ICONS.upgrade },
  { value: 'wagon', icon: RUN_ICONS.wagon },
  { value: 'potions', icon: POTION_ICON },
  { value: 'shop', icon: ICONS.coin },
] as const;

/** In the units of the drawing. */
const KEEPER_HEIGHT = 60;

export function VillageScreen(props: RunScreenProps): ReactElement {
  const { run, send } = props;
  const { t, name } = useText();
  const [service, setService] = useState<(typeof SERVICES)[number]['value']>('heal');
  const { isCompact, height } = useFrame();
  const greeting = t(`run.village.${service}.greeting`);
  const keeperScale = isCompact ? Math.min(2, height / 250) : 3.2;
  const action = (
    <OnwardButton onClick={() => send({ type: 'leaveVillage' })}>
      {t('run.village.done')}
    </OnwardButton>
  );
  return (
    <RunFrame
      {...props}
      title={name('nodeType', 'village')}
      hint={isCompact ? greeting : undefined}
      action={action}
      backdrop={<Scenery run={run} scene="village" />}
    >
      <div className="grid size-full max-h-150 max-w-330 grid-cols-[264px_minmax(0,1fr)] grid-rows-[auto_minmax(0,1fr)] gap-x-2 gap-y-1.5 compact:grid-cols-[auto_minmax(0,1fr)] compact:max-h-100 compact:gap-1">
        <Choice
          label={t('run.village.services')}
          size={isCompact ? 'small' : 'medium'}
          options={SERVICES.map((each) => ({
            ...each,
            label: t(`run.village.${each.value}.title`),
          }))}
          value={service}
          onChange={setService}
          className="col-start-2 w-225 gap-3! justify-self-center compact:col-start-1 compact:w-auto compact:min-w-26 compact:flex-col compact:gap-0.5! compact:tall:min-w-32"
        />
        <div
          key={service}
          className="col-start-1 row-start-2 flex animate-pop flex-col items-center justify-end compact:hidden compact:tall:flex"
        >
          {!isCompact && (
            <Panel
              surface="paper"
              className="relative mb-2 grid h-22 place-items-center px-4 pb-1 text-center text-lg leading-5.5 text-balance"
            >
              {greeting}
              <span className="absolute -bottom-2.5 left-14 size-4.5 rotate-45 border-r-2 border-b-2 border-ink bg-[#e9cf98]" />
            </Panel>
          )}
          <span
            className="relative mb-4 compact:mb-2"
            style={{ marginTop: KEEPER_HEIGHT * keeperScale }}
          >
            <Art drawing={keeperArt(service)} scale={keeperScale} at={{ x: 0, y: 0 }} />
          </span>
        </div>
        <Panel className="col-start-2 row-start-2 p-4 compact:row-span-2 compact:row-start-1 compact:p-2.5">
          {service === 'heal' && <Infirmary run={run} send={send} />}
          {service === 'upgrade' && (
            <Counter run={run} send={send} kinds={['upgradeItem', 'upgradeCard']} />
          )}
          {service === 'wagon' && <Wainwright run={run} send={send} />}
          {service === 'potions' && <Apothecary run={run} send={send} />}
          {service === 'shop' && (
            <Counter run={run} send={send} kinds={['buyItem', 'sellItem', 'removeCard']} />
          )}
        </Panel>
      </div>
    </RunFrame>
  );
}

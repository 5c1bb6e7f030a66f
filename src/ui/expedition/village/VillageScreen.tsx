import { useState, type ReactElement } from 'react';
import { keeperArt } from '../../../art/events/keepers';
import { ICONS } from '../../../art/icons/icons';
import { Art } from '../../kit/Art';
import { Choice } from '../../kit/Choice';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { RUN_ICONS } from '../common/icons';
import { OnwardButton, RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { Counter } from './Counter';
import { Infirmary } from './Infirmary';

const SERVICES = [
  { value: 'heal', icon: ICONS.heart },
  { value: 'upgrade', icon: RUN_ICONS.upgrade },
  { value: 'shop', icon: ICONS.coin },
] as const;

export function VillageScreen(props: RunScreenProps): ReactElement {
  const { run, send } = props;
  const { t, name } = useText();
  const [service, setService] = useState<(typeof SERVICES)[number]['value']>('heal');
  const action = (
    <OnwardButton onClick={() => send({ type: 'leaveVillage' })}>
      {t('run.village.done')}
    </OnwardButton>
  );
  return (
    <RunFrame {...props} title={name('nodeType', 'village')} action={action}>
      <Scenery run={run} scene="village" />
      <div key={service} className="absolute top-80 left-5 w-66 animate-pop">
        <Panel
          surface="paper"
          className="relative grid h-22 place-items-center px-4 pb-1 text-center text-lg leading-5.5 text-balance"
        >
          {t(`run.village.${service}.greeting`)}
          <span className="absolute -bottom-2.5 left-14 size-4.5 rotate-45 border-r-2 border-b-2 border-ink bg-[#e9cf98]" />
        </Panel>
        <Art drawing={keeperArt(service)} scale={3.2} at={{ x: 130, y: 286 }} />
      </div>
      <Choice
        label={t('run.village.services')}
        size="large"
        options={SERVICES.map((each) => ({ ...each, label: t(`run.village.${each.value}.title`) }))}
        value={service}
        onChange={setService}
        className="absolute top-30 right-30 w-190 gap-3!"
      />
      <Panel className="absolute top-47 right-5 bottom-23 w-240 p-4">
        {service === 'heal' && <Infirmary run={run} send={send} />}
        {service === 'upgrade' && (
          <Counter run={run} send={send} kinds={['upgradeItem', 'upgradeCard']} />
        )}
        {service === 'shop' && (
          <Counter run={run} send={send} kinds={['buyItem', 'sellItem', 'removeCard']} />
        )}
      </Panel>
    </RunFrame>
  );
}

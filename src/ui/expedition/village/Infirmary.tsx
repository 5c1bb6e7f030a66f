import type { ReactElement, ReactNode } from 'react';
import { ICONS } from '../../../art/icons/icons';
import { fittedWagonArt } from '../../../art/wagon/moduleArt';
import { heroesOf } from '../../../rules/expedition/party';
import { priceOf, repairAmount, type Service } from '../../../rules/expedition/village';
import { Art } from '../../kit/Art';
import { Button } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { FitText } from '../../kit/FitText';
import { useFrame } from '../../kit/frame';
import { Gauge } from '../../kit/Gauge';
import { Price } from '../../kit/Price';
import { useText } from '../../kit/services';
import { useLivery } from '../../kit/showcase';
import { HeroHealth } from '../common/HeroFace';
import { HeroPuppet } from '../common/HeroPuppet';
import { useOrderButton, type RunProps } from '../common/runProps';
import { nameOf } from '../../run/runWording';

interface BedProps extends RunProps {
  name: string;
  service: Service;
  action: string;
  health: ReactNode;
  /** The patient, standing on this element's corner. */
  children: ReactNode;
}

function Bed({ run, send, name, service, action, health, children }: BedProps): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  const orderButton = useOrderButton({ run, send });
  const price = priceOf(catalogue, run, service);
  return (
    <li aria-label={name} className="flex min-w-0 flex-1 flex-col gap-2 compact:gap-1">
      <span className="rays relative flex-1 overflow-hidden [--rays:#3fae5a]">
        <span className="absolute bottom-[16%] left-1/2">{children}</span>
      </span>
      <FitText className="ink text-center text-xl text-cream compact:text-base">{name}</FitText>
      {health}
      <Button
        tone="green"
        icon={price === null ? ICONS.tick : undefined}
        {...orderButton(service)}
        className="px-1! compact:h-12 compact:flex-col compact:gap-0! compact:px-0! compact:text-sm! compact:leading-4"
      >
        {price === null ? (
          t('run.village.whole')
        ) : (
          <>
            {action} <Price amount={price} affordable={price <= run.run_state.gold} />
          </>
        )}
      </Button>
    </li>
  );
}

export function Infirmary(props: RunProps): ReactElement {
  const livery = useLivery();
  const catalogue = useCatalogue();
  const { run } = props;
  const text = useText();
  const { t } = text;
  const scale = useFrame().isCompact ? 0.55 : 1;
  const wagon = run.run_state.core_state;
  return (
    <ul className="flex h-full gap-3 compact:gap-1">
      {heroesOf(run).map((hero) => {
        const type = hero.is_dead ? 'reviveHero' : 'healHero';
        return (
          <Bed
            key={hero.hero_id}
            {...props}
            name={nameOf(text, hero)}
            service={{ type, heroId: hero.hero_id }}
            action={t(`run.village.${type}`)}
            health={<HeroHealth hero={hero} />}
          >
            <HeroPuppet hero={hero} scale={2.7 * scale} />
          </Bed>
        );
      })}
      <Bed
        {...props}
        name={t('run.wagon')}
        service={{ type: 'repairWagon' }}
        action={t('run.village.repairWagon', { amount: repairAmount(catalogue, run) })}
        health={
          <Gauge
            label={t('run.healthOf', { name: t('run.wagon') })}
            value={wagon.current_health}
            max={wagon.max_health}
          />
        }
      >
        <Art
          drawing={fittedWagonArt(run.run_state.modules, livery)}
          scale={(run.run_state.modules.length > 0 ? 1 : 1.4) * scale}
          at={{ x: 0, y: -60 * scale }}
        />
      </Bed>
    </ul>
  );
}

import clsx from 'clsx';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { fittedWagonArt, moduleIcon } from '../../../art/wagon/moduleArt';
import {
  levelOf,
  MOUNTS,
  TOP_MODULE_LEVEL,
  type FittedModule,
  type Mount,
} from '../../../rules/battle/modules/definitions';
import { required } from '../../../rules/expedition/position';
import type { Expedition } from '../../../rules/expedition/state';
import {
  displacedBy,
  fittedModule,
  moduleOn,
  moduleStockOf,
  modulesWith,
  mountOf,
} from '../../../rules/expedition/wagonModules';
import { netPriceOf, nextLevelOf } from '../../../rules/expedition/wainwright';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { FitText } from '../../kit/FitText';
import { Panel } from '../../kit/Panel';
import { Price } from '../../kit/Price';
import { useText } from '../../kit/services';
import { moduleNameOf, MOUNT_BACKDROPS } from '../../cards/moduleWording';
import { useLivery } from '../../kit/showcase';
import type { RunProps } from '../common/runProps';
import { ModuleTill } from './ModuleTill';

/** Each socket sits in the corner nearest its mount. */
const CORNERS: Readonly<Record<Mount, string>> = {
  roof: 'top-[3%] left-[2%]',
  mast: 'top-[3%] right-[2%]',
  tail: 'bottom-[3%] left-[2%]',
  chassis: 'right-[2%] bottom-[3%]',
};

const PICKED = 'aria-pressed:outline-4 aria-pressed:outline-gold compact:aria-pressed:outline-3';

interface PickProps {
  run: Expedition;
  pickedId: string;
  onPick: (moduleId: string) => void;
}

function Pips({ level }: Pick<FittedModule, 'level'>): ReactElement {
  return (
    <span className="absolute inset-x-0 -bottom-1 flex justify-center gap-0.5">
      {Array.from({ length: TOP_MODULE_LEVEL }, (_, index) => (
        <span
          key={index}
          className={clsx(
            'size-3.5 rounded-full border-2 border-ink compact:size-2.5',
            index < level ? 'bg-gold' : 'bg-umber',
          )}
        />
      ))}
    </span>
  );
}

function Socket({ run, mount, pickedId, onPick }: PickProps & { mount: Mount }): ReactElement {
  const text = useText();
  const fitted = moduleOn(useCatalogue(), run, mount);
  const name = text.t(`wagon.mount.${mount}`);
  const place = clsx(
    'absolute grid size-19 place-items-center rounded-xl border-2 compact:size-11',
    CORNERS[mount],
  );
  if (!fitted) {
    return (
      <span
        role="img"
        aria-label={text.t('wagon.empty', { mount: name })}
        className={clsx(
          place,
          'ink border-dashed border-cream bg-ink/45 text-[15px] text-cream compact:text-xs',
        )}
      >
        {name}
      </span>
    );
  }
  return (
    <Pressable
      aria-label={moduleNameOf(text, fitted)}
      aria-pressed={fitted.module_id === pickedId}
      onClick={() => onPick(fitted.module_id)}
      className={clsx(place, 'border-ink', PICKED)}
      style={{ backgroundColor: MOUNT_BACKDROPS[mount] }}
    >
      <Art drawing={moduleIcon(fitted)} size={64} className="compact:size-9!" />
      <Pips level={fitted.level} />
    </Pressable>
  );
}

function Ware({ run, moduleId, pickedId, onPick }: PickProps & { moduleId: string }): ReactElement {
  const catalogue = useCatalogue();
  const { name } = useText();
  const fitted = { module_id: moduleId, level: 1 };
  const isAffordable = netPriceOf(catalogue, run, fitted) <= run.run_state.gold;
  return (
    <Pressable
      data-module={moduleId}
      aria-pressed={moduleId === pickedId}
      onClick={() => onPick(moduleId)}
      className={clsx('grid max-w-28 min-w-0 flex-1 grid-cols-1 rounded-lg', PICKED)}
    >
      <span
        className="rays grid h-18 place-items-center overflow-hidden compact:h-11"
        style={{ '--rays': MOUNT_BACKDROPS[mountOf(catalogue, moduleId)] } as CSSProperties}
      >
        <Art drawing={moduleIcon(fitted)} size={62} className="compact:size-9!" />
      </span>
      <FitText className="ink text-center text-[15px] text-cream compact:sr-only">
        {name('module', moduleId)}
      </FitText>
      <Price
        amount={levelOf(catalogue.modules, fitted).price}
        affordable={isAffordable}
        className="justify-center text-lg leading-5 compact:text-xs compact:leading-4"
      />
    </Pressable>
  );
}

/** The wagon as the picked module would leave it, its four sockets, and what is for sale. */
export function Wainwright({ run, send }: RunProps): ReactElement {
  const livery = useLivery();
  const catalogue = useCatalogue();
  const { t } = useText();
  const stock = moduleStockOf(catalogue, run);
  const firstId =
    stock.find((id) => !displacedBy(catalogue, run, id)) ?? required(stock[0], 'module');
  const [chosenId, setChosenId] = useState(firstId);
  // A module from an earlier village is gone once it is sold.
  const isHere = stock.includes(chosenId) || fittedModule(run, chosenId) !== undefined;
  const pickedId = isHere ? chosenId : firstId;
  const shown = nextLevelOf(run, pickedId) ?? required(fittedModule(run, pickedId), 'module');
  const picking = { run, pickedId, onPick: setChosenId };

  return (
    <div className="flex h-full gap-3 compact:gap-1.5">
      <div className="flex min-w-0 flex-1 flex-col gap-2 compact:gap-1">
        <div
          role="group"
          aria-label={t('wagon.modules')}
          className="rays relative min-h-0 flex-1 overflow-hidden [--rays:#4a9bb8]"
        >
          <Art
            key={`${shown.module_id} ${shown.level}`}
            drawing={fittedWagonArt(modulesWith(catalogue, run, shown), livery)}
            label={t('wagon.preview')}
            className="absolute inset-0 animate-pop object-contain"
            style={{ width: '100%', height: '100%' }}
          />
          {MOUNTS.map((mount) => (
            <Socket key={mount} {...picking} mount={mount} />
          ))}
        </div>
        <Panel
          surface="well"
          role="group"
          aria-label={t('run.village.shelf')}
          className="flex flex-none justify-center gap-2 p-2 compact:gap-0.5 compact:p-0.5"
        >
          {stock
            .filter((id) => !fittedModule(run, id))
            .map((id) => (
              <Ware key={id} {...picking} moduleId={id} />
            ))}
        </Panel>
      </div>
      <ModuleTill run={run} send={send} shown={shown} />
    </div>
  );
}

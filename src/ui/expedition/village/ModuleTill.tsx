import type { ReactElement } from 'react';
import { playSound } from '../../../audio/sound';
import { cardsOfModule, type FittedModule } from '../../../rules/battle/modules/definitions';
import { refusalOf } from '../../../rules/expedition/expedition';
import type { Expedition } from '../../../rules/expedition/state';
import { fittedModule, moduleSaleValue, mountOf } from '../../../rules/expedition/wagonModules';
import { netPriceOf, nextLevelOf } from '../../../rules/expedition/wainwright';
import { paragraphOf } from '../../../text/sentences';
import { EffectLines, Note } from '../../cards/EffectText';
import { cardNameOf } from '../../cards/wording';
import { Button } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { Panel } from '../../kit/Panel';
import { Price } from '../../kit/Price';
import { useText } from '../../kit/services';
import { moduleFieldTextOf, tradeInNoteOf } from '../../cards/moduleWording';
import { useOrderButton, type Order, type RunProps } from '../common/runProps';
import { useFieldText } from '../common/useFieldText';

interface ParticularsProps {
  run: Expedition;
  module: FittedModule;
}

/** What a module does at one level, and the card that it adds. */
function Workings({ run, module }: ParticularsProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const fieldTextOf = useFieldText(run);
  const [card] = cardsOfModule(catalogue.modules, module);
  return (
    <div>
      <EffectLines effects={moduleFieldTextOf(catalogue, run, module)} />
      {card && <Note term={cardNameOf(text, card)}>{paragraphOf(text, fieldTextOf(card))}</Note>}
    </div>
  );
}

/** What is on the wagon comes first, and then what paying would make of it. */
function Particulars({ run, module }: ParticularsProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { t } = text;
  const { module_id: id, level } = module;
  const owned = fittedModule(run, id);
  const isUpgrade = owned !== undefined && owned.level < level;
  return (
    <>
      <h2 className="text-2xl leading-6 text-loss compact:text-base compact:leading-4">
        {text.name('module', id)}{' '}
        <span className="text-base text-faded compact:text-xs">
          {t(`wagon.mount.${mountOf(catalogue, id)}`)}
        </span>
      </h2>
      {!isUpgrade && (
        <p className="text-[15px] leading-4.5 text-faded compact:hidden">
          {text.description('module', id)}
        </p>
      )}
      {owned && <h3 className="text-gain">{t('wagon.fitted', { level: owned.level })}</h3>}
      {isUpgrade && (
        <>
          <p className="text-sm leading-4 compact:text-xs compact:leading-3.5">
            {paragraphOf(text, moduleFieldTextOf(catalogue, run, owned))}
          </p>
          <h3 className="border-t-2 border-[#dfbf80] pt-1 text-loss compact:pt-0.5">
            {t('wagon.upgradeTo', { level })}
          </h3>
        </>
      )}
      <Workings run={run} module={module} />
    </>
  );
}

interface ModuleTillProps extends RunProps {
  /** The picked module, at the level that paying would give it. */
  shown: FittedModule;
}

/** Says what a module would do, and strikes the deal. */
export function ModuleTill({ run, send, shown }: ModuleTillProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { t } = text;
  const moduleId = shown.module_id;
  const owned = fittedModule(run, moduleId);
  const next = nextLevelOf(run, moduleId);
  const [tradeIn] = tradeInNoteOf(catalogue, text, run, shown);
  const cost = next ? netPriceOf(catalogue, run, next) : 0;
  const buy = { type: 'buyModule', moduleId } as const;
  const fitting = tradeIn ? 'swap' : 'fit';
  const orderButton = useOrderButton({ run, send: strike });

  function strike(order: Order): void {
    playSound(order.type === 'buyModule' ? 'build' : 'coin');
    send(order);
  }

  return (
    <section
      aria-label={t('run.village.till')}
      className="flex w-76 flex-none flex-col gap-2 compact:w-[42%] compact:gap-1"
    >
      <Panel
        surface="paper"
        tabIndex={0}
        className="flex flex-1 scrolls flex-col gap-1.5 p-3 text-[17px] leading-5 compact:gap-0.5 compact:p-1.5 compact:text-xs compact:leading-3.5"
      >
        <Particulars run={run} module={shown} />
        {tradeIn && <p className="text-sm text-loss compact:text-xs">{tradeIn}</p>}
      </Panel>
      <div className="flex gap-1.5 compact:gap-0.5">
        {owned && (
          <Button
            size="small"
            {...orderButton({ type: 'sellModule', moduleId })}
            className="h-auto! flex-none flex-col gap-0! px-2! leading-4 compact:text-xs!"
          >
            {t('wagon.sell')} <Price amount={moduleSaleValue(catalogue, owned)} />
          </Button>
        )}
        <Button tone="green" {...orderButton(buy)} className="min-w-0 flex-1 px-1!">
          {next ? (
            <>
              {t(`wagon.${owned ? 'upgrade' : fitting}`)} {cost < 0 && '+'}
              <Price amount={Math.abs(cost)} affordable={refusalOf(catalogue, run, buy) === null} />
            </>
          ) : (
            t('wagon.finished')
          )}
        </Button>
      </div>
    </section>
  );
}

import type { ReactElement } from 'react';
import { playSound } from '../../../audio/sound';
import { cardsOfModule, type FittedModule } from '../../../rules/battle/modules/definitions';
import { refusalOf } from '../../../rules/expedition/expedition';
import { fittedModule, moduleSaleValue, mountOf } from '../../../rules/expedition/wagonModules';
import { netPriceOf, nextLevelOf } from '../../../rules/expedition/wainwright';
import { paragraphOf } from '../../../text/sentences';
import { EffectLines, Note } from '../../cards/EffectText';
import { cardNameOf, printedTextOf } from '../../cards/wording';
import { Button } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { Panel } from '../../kit/Panel';
import { Price } from '../../kit/Price';
import { useText } from '../../kit/services';
import { moduleNameOf, moduleTextOf, tradeInNoteOf } from '../../cards/moduleWording';
import { useOrderButton, type Order, type RunProps } from '../common/runProps';

function Particulars({ shown }: { shown: FittedModule }): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const [card] = cardsOfModule(catalogue.modules, shown);
  return (
    <>
      <h2 className="text-2xl leading-6 text-loss compact:text-base compact:leading-4">
        {moduleNameOf(text, shown)}{' '}
        <span className="text-base text-faded compact:text-xs">
          {text.t(`wagon.mount.${mountOf(catalogue, shown.module_id)}`)}
        </span>
      </h2>
      <p className="text-[15px] leading-4.5 text-faded compact:hidden">
        {text.description('module', shown.module_id)}
      </p>
      <p className="grid gap-1.5 compact:gap-0.5">
        <EffectLines effects={moduleTextOf(catalogue, shown)} />
      </p>
      {card && (
        <Note term={cardNameOf(text, card)}>
          {paragraphOf(text, printedTextOf(catalogue, card))}
        </Note>
      )}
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
        <Particulars shown={shown} />
        {owned && next && (
          <Note term={t('wagon.now')}>{paragraphOf(text, moduleTextOf(catalogue, owned))}</Note>
        )}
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

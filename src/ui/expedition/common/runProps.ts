import type { MouseEventHandler, ReactNode } from 'react';
import type { ExpeditionCommand } from '../../../rules/expedition/commands';
import { refusalOf } from '../../../rules/expedition/expedition';
import type { Expedition } from '../../../rules/expedition/state';
import { useCatalogue } from '../../kit/catalogue';
import { useNotify } from '../../kit/Notices';
import { useText } from '../../kit/services';

/** What a player can ask of a run. Battles and duels report their own ends. */
export type Order = Exclude<
  ExpeditionCommand,
  { type: 'finishBattle' | 'finishJobTrial' | 'finishEventDuel' }
>;

export interface RunProps {
  run: Expedition;
  send: (order: Order) => void;
}

export interface RunScreenProps extends RunProps {
  onMainMenu: () => void;
  /** Buttons for the report and the replay of what was just played. */
  records?: ReactNode;
}

interface OrderButton {
  disabled: boolean;
  onClick: MouseEventHandler;
  onClickCapture: MouseEventHandler;
}

/** Gives the props of a button that sends an order, or that says why the rules refuse it. */
export function useOrderButton({ run, send }: RunProps): (order: Order) => OrderButton {
  const catalogue = useCatalogue();
  const { t } = useText();
  const notify = useNotify();
  return (order) => {
    const refusal = refusalOf(catalogue, run, order);
    return {
      disabled: refusal !== null,
      onClick: () => send(order),
      onClickCapture: () => refusal && notify(t(`runRefusal.${refusal}`)),
    };
  };
}

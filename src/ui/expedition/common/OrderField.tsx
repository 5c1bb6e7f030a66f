import clsx from 'clsx';
import { useId, useState, type ReactElement } from 'react';
import { refusalOf } from '../../../rules/expedition/expedition';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { TextField } from '../../kit/TextField';
import type { Order, RunProps } from './runProps';

interface OrderFieldProps extends RunProps {
  label: string;
  value: string;
  /** What the run holds, if that is not the `value` shown. */
  stored?: string;
  orderFor: (typed: string) => Order;
  /** The reason for a refusal stands above the field, unless there is no room there. */
  isReasonBelow?: boolean;
  className?: string;
}

/**
 * Sends each edit that the rules accept. A refused one stays in the field, with the reason, and
 * a field that is cleared goes back to what it held before the editing began.
 */
export function OrderField(props: OrderFieldProps): ReactElement {
  const catalogue = useCatalogue();
  const { run, send, label, value, stored = value, orderFor, isReasonBelow, className } = props;
  const { t } = useText();
  const reasonId = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const [original, setOriginal] = useState(stored);
  const refusal = typed === null ? null : refusalOf(catalogue, run, orderFor(typed));

  function edit(next: string): void {
    const before = typed === null ? stored : original;
    setOriginal(before);
    setTyped(next);
    const order = orderFor(next.trim() === '' ? before : next);
    if (refusalOf(catalogue, run, order) === null) send(order);
  }

  return (
    <div className={clsx('relative', className)}>
      <TextField
        label={label}
        value={typed ?? value}
        onChange={edit}
        onBlur={() => setTyped(null)}
        aria-invalid={refusal !== null}
        aria-describedby={reasonId}
        className="w-full compact:px-2 compact:text-base"
      />
      {refusal && (
        <p
          id={reasonId}
          role="alert"
          className={clsx(
            isReasonBelow ? 'top-full' : 'bottom-full',
            'paper absolute inset-x-0 z-2 my-1 animate-pop px-3 pt-1.5 pb-2.5 text-center text-loss! compact:text-xs',
          )}
        >
          {t(`runRefusal.${refusal}`)}
        </p>
      )}
    </div>
  );
}

import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';

const FILLS = {
  green: '#58c431',
  blue: '#3fa4f0',
  red: '#e8483a',
  gold: '#ffb81f',
  violet: '#a560ee',
};

interface GaugeProps {
  /** What it measures, for screen readers. */
  label: string;
  value: number;
  max: number;
  tone?: keyof typeof FILLS;
  /** A slim bar without words. */
  thin?: boolean;
  className?: string;
  /** Replaces `value/max`. */
  children?: ReactNode;
}

export function Gauge({
  label,
  value,
  max,
  tone = 'green',
  thin = false,
  className,
  children,
}: GaugeProps): ReactElement {
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={value}
      className={clsx(
        'relative overflow-hidden contain-paint rounded-lg border-2 border-ink bg-well',
        thin ? 'h-2.5' : 'h-5.5',
        className,
      )}
    >
      <div
        className={clsx('glossy h-full origin-left', !thin && 'transition-[scale] duration-200')}
        style={{ scale: `${share} 1`, backgroundColor: FILLS[tone] }}
      />
      {!thin && (
        <span className="ink absolute inset-0 flex items-center justify-center text-[15px] whitespace-nowrap text-cream">
          {children ?? `${value}/${max}`}
        </span>
      )}
    </div>
  );
}

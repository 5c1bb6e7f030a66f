import type { ReactElement, ReactNode } from 'react';

interface StripProps {
  title: string;
  subtitle: string;
  /** The unit's HP bar. */
  gauge: ReactNode;
}

/** The panel when it is folded: who is selected, and how it fares. */
export function Strip({ title, subtitle, gauge }: StripProps): ReactElement {
  return (
    <section
      aria-label={title}
      className="ink flex items-center gap-3 px-2 leading-none whitespace-nowrap"
    >
      <h2 className="text-lg leading-none text-gold compact:text-sm">{title}</h2>
      <span className="text-sm leading-none compact:text-xs">{subtitle}</span>
      <div className="w-48">{gauge}</div>
    </section>
  );
}

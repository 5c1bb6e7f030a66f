import clsx from 'clsx';
import { useSyncExternalStore, type ReactElement } from 'react';
import type { EventLog, LogEntry } from '../../flow/eventLog';
import type { Translator } from '../../text/translator';

const KIND_COLOURS: Record<LogEntry['kind'], string> = {
  received: 'text-steel',
  emitted: 'text-magic',
  stored: 'text-good',
  erased: 'text-gold',
  not_stored: 'text-bad',
  not_erased: 'text-bad',
};

interface EventListProps {
  log: EventLog;
  t: Translator['t'];
}

export function EventList({ log, t }: EventListProps): ReactElement {
  const entries = useSyncExternalStore(log.subscribe, log.get);
  return (
    <div className="flex h-1/4 flex-none flex-col gap-1">
      <h3 className="ink">{t('inspector.events')}</h3>
      <ol
        aria-label={t('inspector.events')}
        tabIndex={0}
        className="well min-h-0 grow basis-0 overflow-auto px-3 py-1.5 text-[15px] select-text"
      >
        {entries.map(({ serial, kind, name }) => (
          <li key={serial} className={clsx('flex justify-between gap-2', KIND_COLOURS[kind])}>
            <span className="min-w-0">{name}</span>{' '}
            <span className="flex-none">{t(`inspector.kind.${kind}`)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

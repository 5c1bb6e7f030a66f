import { useState, useSyncExternalStore, type ReactElement } from 'react';
import type { EventLog, LogEntry } from '../../flow/eventLog';
import type { RootActor } from '../../flow/rootMachine';
import type { Translator } from '../../text/translator';
import { Art } from '../kit/Art';
import { Button } from '../kit/Button';
import { SAVE_MARK } from './ChartView';
import { RunningCharts } from './RunningCharts';

const KIND_COLOURS: Record<LogEntry['kind'], string> = {
  received: 'text-steel',
  emitted: 'text-magic',
  saved: 'text-gold',
};

interface InspectorPanelProps {
  flow: RootActor;
  log: EventLog;
  text: Translator;
  onOpenStately: () => void;
}

/** The running statechart, docked beside the game. It needs no network. */
export function InspectorPanel({
  flow,
  log,
  text: { t },
  onOpenStately,
}: InspectorPanelProps): ReactElement {
  const [isOpen, setOpen] = useState(true);
  const [fit, setFit] = useState(false);
  const entries = useSyncExternalStore(log.subscribe, log.get);

  if (!isOpen) {
    return (
      <aside className="wood pointer-events-auto rounded-none p-2.5">
        <Button
          size="small"
          aria-expanded={false}
          aria-label={t('inspector.expand')}
          onClick={() => setOpen(true)}
          className="px-4 py-0 [writing-mode:vertical-rl] w-9"
        >
          {t('inspector.title')}
        </Button>
      </aside>
    );
  }

  return (
    <aside
      aria-label={t('inspector.title')}
      className="wood pointer-events-auto flex w-[max(400px,34%)] flex-none flex-col gap-2 rounded-none p-3.5"
    >
      <div className="flex items-center gap-1.5">
        <h2 className="ink grow text-xl">{t('inspector.title')}</h2>
        <Button size="small" onClick={onOpenStately}>
          {t('inspector.stately')}
        </Button>
        <Button size="small" aria-pressed={fit} onClick={() => setFit(!fit)}>
          {t('inspector.fit')}
        </Button>
        <Button size="small" aria-expanded onClick={() => setOpen(false)}>
          {t('inspector.collapse')}
        </Button>
      </div>
      <RunningCharts actor={flow} fit={fit} />
      <div className="ink flex items-center gap-1.5">
        <h3 className="grow">{t('inspector.events')}</h3>
        <span className="size-4 rounded border-2 border-ink bg-select" />
        {t('inspector.active')}
        <Art drawing={SAVE_MARK} size={20} className="ml-2" />
        {t('inspector.savePoint')}
      </div>
      <ol
        aria-label={t('inspector.events')}
        tabIndex={0}
        className="well h-28 flex-none overflow-auto px-3 py-1.5 text-[15px] select-text"
      >
        {entries.map(({ serial, kind, name }) => (
          <li key={serial} className={`flex justify-between ${KIND_COLOURS[kind]}`}>
            <span>{name}</span> <span>{t(`inspector.kind.${kind}`)}</span>
          </li>
        ))}
      </ol>
    </aside>
  );
}

import clsx from 'clsx';
import { Dialog } from 'radix-ui';
import { useRef, useState, type ReactElement } from 'react';
import type { AnyActorRef } from 'xstate';
import { actorName } from '../../flow/chart';
import type { EventLog } from '../../flow/eventLog';
import type { RootActor } from '../../flow/rootMachine';
import type { Translator } from '../../text/translator';
import { Art } from '../kit/Art';
import { Button } from '../kit/Button';
import { SAVE_MARK } from './ChartView';
import { EventList } from './EventList';
import { LiveChart } from './LiveChart';
import { useRunningMachines } from './useRunningMachines';

const BOARD = 'wood pointer-events-auto flex flex-col gap-2 rounded-none p-3.5';

/** The game listens for keys on the window, and must not act while it is covered. */
function keepFromGame(event: Pick<Event, 'stopPropagation'>): void {
  event.stopPropagation();
}

function Legend({ t }: Pick<Translator, 't'>): ReactElement {
  return (
    <p className="ink flex items-center gap-1.5">
      <span className="size-4 rounded border-2 border-ink bg-select" />
      {t('inspector.active')}
      <Art drawing={SAVE_MARK} size={20} className="ml-2" />
      {t('inspector.savePoint')}
    </p>
  );
}

interface InspectorPanelProps {
  flow: RootActor;
  log: EventLog;
  text: Translator;
  onOpenStately: () => void;
}

/** The running statechart, docked beside the game or enlarged over it. It needs no network. */
export function InspectorPanel({
  flow,
  log,
  text: { t },
  onOpenStately,
}: InspectorPanelProps): ReactElement {
  const [isOpen, setOpen] = useState(true);
  const [isEnlarged, setEnlarged] = useState(false);
  const enlargeButton = useRef<HTMLButtonElement>(null);
  const machines = useRunningMachines(flow);
  const innermost = machines.at(-1) ?? flow;
  // A choice of chart lasts until a machine starts or stops.
  const [choice, setChoice] = useState<{ actor: AnyActorRef; innermost: AnyActorRef }>();
  if (choice && choice.innermost !== innermost) setChoice(undefined);
  const shown = choice?.actor ?? innermost;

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

  const chooser = (
    <div role="group" aria-label={t('inspector.machines')} className="flex grow gap-1.5">
      {machines.map((actor) => (
        <Button
          key={actor.sessionId}
          size="small"
          tone={actor === shown ? 'gold' : 'stone'}
          aria-pressed={actor === shown}
          onClick={() => setChoice({ actor, innermost })}
        >
          {actorName(actor)}
        </Button>
      ))}
    </div>
  );
  const chart = <LiveChart key={shown.sessionId} actor={shown} t={t} />;

  return (
    <aside
      aria-label={t('inspector.title')}
      className={clsx(BOARD, 'w-[max(400px,34%)] flex-none')}
    >
      <div className="flex flex-wrap items-center gap-1.5">
        <h2 className="ink grow text-xl">{t('inspector.title')}</h2>
        <Button size="small" onClick={onOpenStately}>
          {t('inspector.stately')}
        </Button>
        <Button size="small" ref={enlargeButton} onClick={() => setEnlarged(true)}>
          {t('inspector.enlarge')}
        </Button>
        <Button size="small" aria-expanded onClick={() => setOpen(false)}>
          {t('inspector.collapse')}
        </Button>
      </div>
      <div className="flex flex-wrap items-center gap-1.5">
        {chooser}
        <Legend t={t} />
      </div>
      {!isEnlarged && chart}
      <EventList log={log} t={t} />

      <Dialog.Root open={isEnlarged} onOpenChange={setEnlarged}>
        <Dialog.Portal>
          <Dialog.Content
            aria-describedby={undefined}
            onEscapeKeyDown={keepFromGame}
            onKeyDown={keepFromGame}
            onCloseAutoFocus={() => enlargeButton.current?.focus()}
            className={clsx(BOARD, 'fixed inset-0')}
          >
            <div className="flex items-center gap-4">
              <Dialog.Title className="ink text-xl">{t('inspector.title')}</Dialog.Title>
              {chooser}
              <Legend t={t} />
              <Button size="small" onClick={() => setEnlarged(false)}>
                {t('inspector.dock')}
              </Button>
            </div>
            {chart}
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
    </aside>
  );
}

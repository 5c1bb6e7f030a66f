import { useState, type ReactElement } from 'react';
import { nameParty } from '../../flow/expedition/partyNames';
import type { Departure } from '../../flow/mode';
import { prepareShared, type SharedRun } from '../../replay/sharedRun';
import type { Catalogue } from '../../rules/catalogue';
import { createDailyExpedition } from '../../rules/expedition/dailyRoad';
import type { Expedition } from '../../rules/expedition/state';
import type { TrialsRun } from '../../rules/trials/definitions';
import { isOver, startRun, withRace } from '../../rules/trials/run';
import { firstTryOn } from '../../save/dailyTries';
import { FILES } from '../../save/files';
import { noteScoreToBeat, readScoreToBeat } from '../../save/scoresToBeat';
import { LONGEST_LINK, readLink } from '../../save/sharedLink';
import { openSlot } from '../../save/slot';
import type { GameStorage } from '../../save/storage';
import { TRIALS_FORMAT } from '../../save/trials';
import { Button } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Panel } from '../kit/Panel';
import { useStorage, useText } from '../kit/services';
import { RoadSheet } from './RoadSheet';
import { SetOutButton } from './SetOutButton';
import { useToday } from './useToday';

function previewOf(catalogue: Catalogue, shared: SharedRun): Expedition | TrialsRun {
  switch (shared.kind) {
    case 'expedition':
      return prepareShared(catalogue, shared).expedition;
    case 'trials': {
      const run = startRun(catalogue, shared.seed, shared.class, shared);
      return withRace(catalogue, run, shared.race);
    }
    case 'daily': {
      const run = createDailyExpedition(catalogue, { date: shared.date, is_practice: true });
      return nameParty(catalogue, run).expedition;
    }
  }
}

/** A save that cannot be read counts too, since its backup may be sound. */
function wouldReplace(storage: GameStorage, { kind }: SharedRun): boolean {
  if (kind !== 'trials')
    return storage.read(kind === 'daily' ? FILES.dailyRun : FILES.run) !== null;
  const reading = openSlot(storage, TRIALS_FORMAT).read();
  return reading.status === 'ok' ? !isOver(reading.value.run) : reading.status === 'unreadable';
}

interface Answers {
  /** The link's `beat`, as it was given. */
  beat?: string | null;
  onDepart: (departure: Departure) => void;
  onDecline: () => void;
}

function Invitation({
  shared,
  beat,
  onDepart,
  onDecline,
}: Answers & { shared: SharedRun }): ReactElement {
  const catalogue = useCatalogue();
  const storage = useStorage();
  const { t } = useText();
  const today = useToday();
  // Read once, so that nothing changes as the screen fades out.
  const [{ replaces, isTried }] = useState(() => ({
    replaces: wouldReplace(storage, shared),
    isTried: shared.kind === 'daily' && firstTryOn(storage, shared.date) !== undefined,
  }));
  const departure: Departure =
    shared.kind === 'daily' ? { ...shared, isPractice: isTried || shared.date !== today } : shared;
  const status =
    departure.kind === 'daily'
      ? t(departure.isPractice ? 'link.practice' : 'link.firstTry', { date: departure.date })
      : t('link.invitation');
  const run = previewOf(catalogue, shared);
  const score = readScoreToBeat(beat);

  function setOut(): void {
    const seed = 'run_state' in run ? run.run_state.seed : run.seed;
    noteScoreToBeat(storage, { kind: shared.kind, seed }, score);
    onDepart(departure);
  }

  const challenge = score !== null && (
    <p className="well ink py-1 text-center text-2xl text-gold compact:py-0.5 compact:text-base">
      {t('score.toBeat', { points: score })}
    </p>
  );
  return (
    <RoadSheet run={run} status={status} aside={challenge}>
      <Button onClick={() => onDecline()} className="flex-none">
        {t('link.decline')}
      </Button>
      <SetOutButton warning={replaces ? t(`link.replaces.${shared.kind}`) : null} onSetOut={setOut}>
        {t('daily.setOut')}
      </SetOutButton>
    </RoadSheet>
  );
}

/** What a link holds, or what is wrong with it. Nothing changes until the player sets out. */
export function SharedRoad({ link, ...answers }: Answers & { link: string }): ReactElement {
  const { t } = useText();
  const reading = readLink(useCatalogue(), link, useToday());
  if (reading.ok) return <Invitation shared={reading.run} {...answers} />;
  return (
    <>
      <Panel
        surface="paper"
        role="alert"
        className="px-6 pt-5 pb-6 text-center text-xl wrap-anywhere compact:px-4 compact:py-3 compact:text-base"
      >
        <p className="text-loss">
          {t(`link.fault.${reading.cause}`, { what: reading.what ?? '', longest: LONGEST_LINK })}
        </p>
        <p>{t('link.unchanged')}</p>
      </Panel>
      <Button tone="green" onClick={() => answers.onDecline()} className="mt-4 compact:mt-2">
        {t('run.mainMenu')}
      </Button>
    </>
  );
}

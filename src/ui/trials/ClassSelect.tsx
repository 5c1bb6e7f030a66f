import clsx from 'clsx';
import { useEffect, useState, type ReactElement } from 'react';
import { heroPortrait } from '../../art/heroes/heroFigure';
import { ICONS } from '../../art/icons/icons';
import { lookup } from '../../rules/core/table';
import { isTooLong } from '../../rules/core/typedText';
import { jobsOf } from '../../rules/heroes/hero';
import { heroOf } from '../../rules/trials/ladder';
import { DeckSpread } from '../cards/DeckSpread';
import { FittedPlinth } from '../heroes/FittedPlinth';
import { Art } from '../kit/Art';
import { BackButton } from '../kit/BackButton';
import { Banner } from '../kit/Banner';
import { Button, Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { useNotify } from '../kit/Notices';
import { useFrame } from '../kit/frame';
import { Page } from '../kit/Page';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { OathsButton } from '../oaths/OathsButton';
import { SceneBackdrop } from '../scenery/SceneBackdrop';
import { RacePicker } from './RacePicker';
import type { TrialsProps } from './trialsProps';
import { ResourcePips } from '../cards/Resource';
import { resourceNoteOf } from '../cards/resourceWording';

export function ClassSelect({ snapshot, send }: TrialsProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { t, name, phrase } = text;
  const classes = Object.values(catalogue.classes);
  const [classId, setClassId] = useState(classes[0]?.id ?? '');
  const [oaths, setOaths] = useState<readonly string[]>([]);
  const [chosenRace, setChosenRace] = useState<string>();
  const raceId = chosenRace ?? lookup(catalogue.trialsTuning.races, classId);
  const { startingDeck, resource } = lookup(catalogue.classes, classId);
  const jobs = jobsOf(catalogue, classId);
  const { isCompact } = useFrame();
  const notify = useNotify();
  const isSeedRefused = isTooLong(snapshot.context.seed ?? '');
  useEffect(() => {
    if (isSeedRefused) notify(t('runRefusal.seedTooLong'));
  }, [isSeedRefused, notify, t]);
  return (
    <>
      <SceneBackdrop scene="forest" isDimmed />
      <Page
        start={<BackButton onClick={() => send({ type: 'back' })} className="" />}
        heading={<Banner className="">{t('trials.chooseClass')}</Banner>}
        end={<OathsButton mode="trials" oaths={oaths} onChange={setOaths} />}
        className="flex flex-col items-center justify-center gap-3.5 px-1.5 pb-4 compact:gap-1.5 compact:pb-1.5 compact:tall:gap-3"
      >
        <div className="flex h-64 w-full max-w-274 gap-6 compact:h-auto compact:max-h-60 compact:flex-1 compact:gap-1.5 compact:tall:gap-3">
          {classes.map(({ id, startingHp }) => (
            <Pressable
              key={id}
              aria-pressed={id === classId}
              onClick={() => setClassId(id)}
              className={clsx(
                'wood riveted flex flex-1 flex-col justify-center p-3.5 compact:p-2 compact:pb-1.5',
                id === classId &&
                  '-translate-y-2 outline-5 outline-gold compact:translate-y-0 compact:outline-3',
              )}
            >
              {/* A short frame has no room for a figure. */}
              <span className="flex min-h-0 w-full flex-1 flex-col compact:hidden compact:tall:flex">
                <FittedPlinth
                  look={heroOf(catalogue, { race_id: chosenRace, class_id: id, job_id: null })}
                  isLit={id === classId}
                  className="w-full flex-1"
                />
              </span>
              <span className="ink flex w-full items-center gap-1 px-1 pt-2 text-2xl text-cream compact:pt-0 compact:text-sm compact:wide:text-base">
                <Art
                  drawing={heroPortrait(
                    heroOf(catalogue, { race_id: chosenRace, class_id: id, job_id: null }),
                    'face',
                  )}
                  size={28}
                  className="hidden rounded-md compact:block compact:tall:hidden"
                />
                <span className="mr-auto">{name('heroClass', id)}</span>{' '}
                <Art drawing={ICONS.heart} size={isCompact ? 18 : 28} label={t('trials.hp')} />{' '}
                {startingHp}
              </span>
            </Pressable>
          ))}
        </div>
        <RacePicker classId={classId} raceId={raceId} onChoose={setChosenRace} />
        <Panel className="flex w-full max-w-274 items-center gap-6 px-6 py-5 compact:gap-3 compact:px-3 compact:pt-2 compact:pb-2.5 compact:tall:py-4">
          <Panel
            surface="paper"
            className="flex flex-1 flex-col justify-center gap-2 self-stretch px-5 text-xl compact:px-2.5 compact:text-sm compact:leading-4 compact:wide:text-base compact:wide:leading-5"
          >
            <p className="compact:hidden">{phrase({ key: `trials.style.${classId}` })}</p>
            {resource && (
              <p className="text-base leading-5 compact:text-xs compact:leading-3.5">
                <span className="flex items-center gap-2 pb-0.5 text-xl text-loss compact:text-sm">
                  {name('keyword', resource.status)}
                  <ResourcePips resource={resource.status} amount={2} />
                </span>
                {resourceNoteOf(catalogue, text, resource.status)}
              </p>
            )}
            <p className="text-base text-faded compact:text-xs compact:wide:text-sm">
              {t('trials.jobs', { jobs: jobs.map(({ id }) => name('job', id)).join(' / ') })}
            </p>
          </Panel>
          <section>
            <h2 className="ink pb-3 text-center text-xl text-cream compact:pb-1.5 compact:text-sm compact:leading-4">
              {t('trials.startingDeck')}
            </h2>
            <DeckSpread
              deck={startingDeck.map((card_id) => ({ card_id, upgraded: false }))}
              size="lifted"
            />
          </section>
          <Button
            tone="green"
            size="large"
            icon={ICONS.swords}
            onClick={() => send({ type: 'begin', classId, raceId, oaths })}
            className="h-24 w-48 compact:h-22 compact:w-20 compact:flex-col compact:gap-0 compact:wide:w-28"
          >
            {t('trials.begin')}
          </Button>
        </Panel>
      </Page>
    </>
  );
}

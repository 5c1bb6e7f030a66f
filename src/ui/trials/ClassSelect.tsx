import clsx from 'clsx';
import { useEffect, useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { lookup } from '../../rules/core/table';
import { isTooLong } from '../../rules/core/typedText';
import { jobsOf } from '../../rules/heroes/hero';
import { heroOf } from '../../rules/trials/ladder';
import { DeckSpread } from '../cards/DeckSpread';
import { HeroPlinth } from '../heroes/HeroPlinth';
import { Art } from '../kit/Art';
import { BackButton } from '../kit/BackButton';
import { Banner } from '../kit/Banner';
import { Button, Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { useNotify } from '../kit/Notices';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { SceneBackdrop } from '../scenery/SceneBackdrop';
import type { TrialsProps } from './trialsProps';

export function ClassSelect({ snapshot, send }: TrialsProps): ReactElement {
  const catalogue = useCatalogue();
  const { t, name, phrase } = useText();
  const classes = Object.values(catalogue.classes);
  const [classId, setClassId] = useState(classes[0]?.id ?? '');
  const { startingDeck } = lookup(catalogue.classes, classId);
  const jobs = jobsOf(catalogue, classId);
  const notify = useNotify();
  const isSeedRefused = isTooLong(snapshot.context.seed ?? '');
  useEffect(() => {
    if (isSeedRefused) notify(t('runRefusal.seedTooLong'));
  }, [isSeedRefused, notify, t]);
  return (
    <div className="absolute inset-0 flex flex-col items-center gap-6 pt-28">
      <SceneBackdrop scene="forest" isDimmed />
      <Banner>{t('trials.chooseClass')}</Banner>
      <BackButton onClick={() => send({ type: 'back' })} />
      <div className="flex gap-6">
        {classes.map(({ id, startingHp }) => (
          <Pressable
            key={id}
            aria-pressed={id === classId}
            onClick={() => setClassId(id)}
            className={clsx(
              'wood riveted w-64 p-3.5',
              id === classId && '-translate-y-2 outline-5 outline-gold',
            )}
          >
            <HeroPlinth
              look={heroOf(catalogue, { class_id: id, job_id: null })}
              isLit={id === classId}
              scale={3}
              className="h-54"
            />
            <span className="ink flex items-center gap-1 px-1 pt-2 text-2xl text-cream">
              <span className="mr-auto">{name('heroClass', id)}</span>{' '}
              <Art drawing={ICONS.heart} size={28} label={t('trials.hp')} /> {startingHp}
            </span>
          </Pressable>
        ))}
      </div>
      <Panel className="flex w-274 items-center gap-6 px-6 py-5">
        <Panel
          surface="paper"
          className="flex flex-1 flex-col justify-center gap-2 self-stretch px-5 text-xl"
        >
          <p>{phrase({ key: `trials.style.${classId}` })}</p>
          <p className="text-base text-faded">
            {t('trials.jobs', { jobs: jobs.map(({ id }) => name('job', id)).join(' / ') })}
          </p>
        </Panel>
        <section>
          <h2 className="ink pb-3 text-center text-xl text-cream">{t('trials.startingDeck')}</h2>
          <DeckSpread
            deck={startingDeck.map((card_id) => ({ card_id, upgraded: false }))}
            size="lifted"
          />
        </section>
        <Button
          tone="green"
          size="large"
          icon={ICONS.swords}
          onClick={() => send({ type: 'begin', classId })}
          className="h-24 w-48"
        >
          {t('trials.begin')}
        </Button>
      </Panel>
    </div>
  );
}

import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import type { DuelHero } from '../../rules/duel/definitions';
import type { JobDef } from '../../rules/heroes/definitions';
import { jobsOf } from '../../rules/heroes/hero';
import { jobOrClassName } from '../../text/heroName';
import { CardButton } from '../cards/Card';
import { CardBrowser } from '../cards/CardBrowser';
import { HeroPlinth } from '../heroes/HeroPlinth';
import { Banner } from '../kit/Banner';
import { Button, Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { SceneBackdrop } from '../scenery/SceneBackdrop';

interface JobSlotProps {
  hero: DuelHero;
  job: JobDef;
  isChosen: boolean;
  onSelect: () => void;
}

function JobSlot({ hero, job, isChosen, onSelect }: JobSlotProps): ReactElement {
  const catalogue = useCatalogue();
  const { t, name, description } = useText();
  const [isBrowsing, setBrowsing] = useState(false);
  const cards = Object.values(catalogue.cards)
    .filter(({ owner }) => owner === job.id)
    .map(({ id }) => ({ card_id: id, upgraded: false }));
  return (
    <Panel
      role="group"
      aria-label={name('job', job.id)}
      className={clsx(
        'w-92 p-4 transition-[translate]',
        isChosen && '-translate-y-2 outline-5 outline-gold',
      )}
    >
      <Pressable aria-pressed={isChosen} onClick={() => onSelect()} className="block w-full">
        <HeroPlinth look={{ ...hero, job_id: job.id }} isLit={isChosen} className="h-48" />
        <span className="ink block py-1.5 text-[26px] text-cream">{name('job', job.id)}</span>
      </Pressable>
      <div className="flex gap-3 pt-1 pb-1 pl-1">
        <CardButton
          card={{ card_id: job.signatureCard, upgraded: false }}
          size="lifted"
          onClick={() => onSelect()}
        />
        <div className="flex flex-1 flex-col gap-2">
          <Panel surface="paper" className="flex-1 px-3 py-2 text-[17px]">
            {description('job', job.id)}
          </Panel>
          <Button size="small" onClick={() => setBrowsing(true)}>
            {t('duel.job.cards')}
          </Button>
        </div>
      </div>
      {isBrowsing && (
        <CardBrowser title={name('job', job.id)} cards={cards} onClose={() => setBrowsing(false)} />
      )}
    </Panel>
  );
}

interface JobScreenProps {
  hero: DuelHero;
  onChoose: (jobId: string) => void;
}

/** One slot for each job of the hero's class. */
export function JobScreen({ hero, onChoose }: JobScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const [jobId, setJobId] = useState<string | null>(null);
  const jobs = jobsOf(catalogue, hero.class_id);
  return (
    <div className="absolute inset-0 flex flex-col items-center gap-5 pt-24">
      <SceneBackdrop scene="village" isDimmed />
      <Banner>{text.t('duel.job.title')}</Banner>
      <p className="ink text-xl text-cream">
        {text.t('duel.job.hint', { name: hero.name ?? jobOrClassName(text, hero) })}
      </p>
      <div className="flex gap-6">
        {jobs.map((job) => (
          <JobSlot
            key={job.id}
            hero={hero}
            job={job}
            isChosen={job.id === jobId}
            onSelect={() => setJobId(job.id)}
          />
        ))}
      </div>
      <Button
        tone="green"
        size="large"
        disabled={!jobId}
        onClick={() => jobId && onChoose(jobId)}
        className="min-w-72"
      >
        {jobId
          ? text.t('duel.job.become', { job: text.name('job', jobId) })
          : text.t('duel.job.pick')}
      </Button>
    </div>
  );
}

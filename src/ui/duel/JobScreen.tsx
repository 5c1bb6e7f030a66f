import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import type { DuelHero } from '../../rules/duel/definitions';
import type { JobDef } from '../../rules/heroes/definitions';
import { jobsOf } from '../../rules/heroes/hero';
import { duellistNameOf } from '../../text/heroName';
import { CardButton } from '../cards/Card';
import { CardBrowser } from '../cards/CardBrowser';
import { FittedPlinth } from '../heroes/FittedPlinth';
import { Banner } from '../kit/Banner';
import { BottomBar } from '../kit/BottomBar';
import { Button, Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { Page } from '../kit/Page';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { SceneBackdrop } from '../scenery/SceneBackdrop';
import './jobSlot.css';
import { paragraphOf } from '../../text/sentences';
import { jobAttackTextOf } from '../cards/resourceWording';

interface JobSlotProps {
  hero: DuelHero;
  job: JobDef;
  hasField: boolean;
  isChosen: boolean;
  onSelect: () => void;
}

function JobSlot({ hero, job, hasField, isChosen, onSelect }: JobSlotProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { t, name, description } = text;
  const [isBrowsing, setBrowsing] = useState(false);
  const cards = Object.values(catalogue.cards)
    .filter(({ owner }) => owner === job.id)
    .map(({ id }) => ({ card_id: id, upgraded: false }));
  // Empty-handed, it is drawn with the job's own weapon.
  const equipment = hero.equipment && { ...hero.equipment, WEAPON: null };
  return (
    <Panel
      role="group"
      data-has-attack={hasField}
      aria-label={name('job', job.id)}
      className={clsx(
        'job-slot transition-[translate]',
        isChosen && '-translate-y-2 outline-5 outline-gold compact:translate-y-0 compact:outline-3',
      )}
    >
      <Pressable
        aria-pressed={isChosen}
        onClick={() => onSelect()}
        className="flex flex-col [grid-area:hero]"
      >
        <FittedPlinth
          look={{ ...hero, job_id: job.id, equipment }}
          isLit={isChosen}
          className="w-full flex-1"
        />
        <span className="ink w-full py-1.5 text-[26px] text-cream compact:pt-1 compact:pb-0 compact:text-xs compact:leading-3.5 compact:wide:text-sm compact:wide:tall:text-xl">
          {name('job', job.id)}
        </span>
      </Pressable>
      <CardButton
        card={{ card_id: job.signatureCard, upgraded: false }}
        size="lifted"
        onClick={() => onSelect()}
        className="self-center [grid-area:card]"
      />
      <Panel
        surface="paper"
        className="px-3 py-2 text-[17px] [grid-area:words] compact:px-2 compact:py-1.5 compact:text-xs compact:leading-3.5 compact:tall:text-sm compact:tall:leading-4"
      >
        {description('job', job.id)}
      </Panel>
      {hasField && job.attack && (
        <Panel
          surface="well"
          className="px-3 py-1.5 text-[15px] leading-4.5 text-cream [grid-area:attack] compact:px-1.5 compact:py-0.5 compact:text-xs compact:leading-3.25"
        >
          <span className="text-gold">{t('resource.basicAttack')}:</span>{' '}
          {paragraphOf(text, jobAttackTextOf(job.attack))}
        </Panel>
      )}
      <Button
        size="small"
        onClick={() => setBrowsing(true)}
        className="[grid-area:more] compact:px-1 compact:leading-3.5 compact:whitespace-normal"
      >
        {t('duel.job.cards')}
      </Button>
      {isBrowsing && (
        <CardBrowser title={name('job', job.id)} cards={cards} onClose={() => setBrowsing(false)} />
      )}
    </Panel>
  );
}

interface JobScreenProps {
  hero: DuelHero;
  /** Whether the hero also fights in the field, where a job changes its basic attack. */
  hasField?: boolean;
  onChoose: (jobId: string) => void;
}

/** One slot for each job of the hero's class. */
export function JobScreen({ hero, hasField = true, onChoose }: JobScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const [jobId, setJobId] = useState<string | null>(null);
  const jobs = jobsOf(catalogue, hero.class_id);
  const { isCompact } = useFrame();
  const name = duellistNameOf(text, hero);
  const hint = (
    <p className="ink text-xl text-cream compact:flex-1 compact:text-sm compact:leading-4">
      {text.t('duel.job.hint', { name })}
    </p>
  );
  const confirm = (
    <Button
      tone="green"
      size={isCompact ? 'medium' : 'large'}
      disabled={!jobId}
      onClick={() => jobId && onChoose(jobId)}
      className="min-w-72 compact:min-w-40"
    >
      {jobId
        ? text.t('duel.job.become', { job: text.name('job', jobId) })
        : text.t('duel.job.pick')}
    </Button>
  );
  return (
    <>
      <SceneBackdrop scene="village" isDimmed />
      <Page
        heading={<Banner className="">{text.t('duel.job.title')}</Banner>}
        footer={
          isCompact && (
            <BottomBar>
              {hint}
              {confirm}
            </BottomBar>
          )
        }
        className="flex flex-col items-center justify-center gap-5 px-1.5 pb-6 compact:pb-1.5"
      >
        {!isCompact && hint}
        <div className="flex w-full justify-center gap-6 compact:max-h-68 compact:flex-1 compact:gap-1.5 compact:wide:tall:max-h-104">
          {jobs.map((job) => (
            <JobSlot
              key={job.id}
              hero={hero}
              job={job}
              hasField={hasField}
              isChosen={job.id === jobId}
              onSelect={() => setJobId(job.id)}
            />
          ))}
        </div>
        {!isCompact && confirm}
      </Page>
    </>
  );
}

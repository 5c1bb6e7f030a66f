import { useState, type ReactElement } from 'react';
import { heroPortrait } from '../../../art/heroes/heroFigure';
import { ICONS } from '../../../art/icons/icons';
import { invitedHeroes } from '../../../rules/expedition/jobs';
import { heroesOf } from '../../../rules/expedition/party';
import type { RunHero } from '../../../rules/expedition/state';
import { jobsOf } from '../../../rules/heroes/hero';
import { HeroPlinth } from '../../heroes/HeroPlinth';
import { Art } from '../../kit/Art';
import { Button } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { Dialog } from '../../kit/Dialog';
import { useFrame } from '../../kit/frame';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { HeroFace } from '../common/HeroFace';
import { useOrderButton, type RunProps } from '../common/runProps';
import { nameOf } from '../../run/runWording';

interface InvitationProps {
  hero: RunHero;
  onAccept: () => void;
  onClose: () => void;
}

function Invitation({ hero, onAccept, onClose }: InvitationProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { t, name } = text;
  const { isCompact } = useFrame();
  const jobs = jobsOf(catalogue, hero.class_id);
  return (
    <Dialog title={t('run.trial.title')} onClose={onClose} className="w-190 compact:w-150">
      <div className="flex min-h-0 gap-4 compact:gap-2">
        <HeroPlinth
          look={hero}
          scale={isCompact ? 2.2 : 3.4}
          isLit
          className="w-55 flex-none compact:w-36"
        />
        <div className="flex min-w-0 flex-1 flex-col gap-4 compact:gap-2">
          <Panel
            surface="paper"
            className="scrolls px-5 py-4 text-lg wrap-anywhere compact:px-3 compact:py-2 compact:text-sm compact:leading-4.5"
          >
            <p>{t('run.trial.body', { name: nameOf(text, hero) })}</p>
            <ul className="my-3 grid grid-cols-3 items-start gap-3 text-center text-base leading-5 compact:my-1.5 compact:text-sm">
              {jobs.map(({ id }) => (
                <li key={id} className="grid justify-items-center">
                  <span className="framed">
                    <Art
                      drawing={heroPortrait({ ...hero, job_id: id }, 'bust')}
                      size={isCompact ? 72 : 116}
                    />
                  </span>
                  {name('job', id)}
                </li>
              ))}
            </ul>
            <p className="text-base text-faded compact:text-xs">{t('run.trial.stakes')}</p>
          </Panel>
          <div className="grid grid-cols-2 gap-3">
            <Button onClick={onClose}>{t('run.trial.later')}</Button>
            <Button tone="green" icon={ICONS.swords} onClick={onAccept}>
              {t('run.trial.begin')}
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}

/** A call for each hero who is ready for a trial, greyed while one that was lost must wait. */
export function JobTrialInvitations(props: RunProps): ReactElement {
  const catalogue = useCatalogue();
  const { run, send } = props;
  const text = useText();
  const orderButton = useOrderButton(props);
  const [asked, setAsked] = useState<RunHero | null>(null);
  const invited = invitedHeroes(catalogue, run);
  const called = heroesOf(run).filter(
    (hero) => invited.includes(hero) || run.run_state.failed_trials.includes(hero.hero_id),
  );

  function accept({ hero_id: heroId }: RunHero): void {
    setAsked(null);
    send({ type: 'startTrial', heroId });
  }

  return (
    // On a phone the third and fourth stand above the first node.
    <div className="pointer-events-none! absolute top-1.5 bottom-8 left-2.5 flex flex-col-reverse gap-0.5 compact:bottom-0.5 compact:left-1 compact:not-tall:*:nth-3:mb-auto compact:tall:bottom-7">
      {called.map((hero) => (
        <Button
          key={hero.hero_id}
          tone="gold"
          size="small"
          aria-label={text.t('run.trial.of', { name: nameOf(text, hero) })}
          {...orderButton({ type: 'startTrial', heroId: hero.hero_id })}
          onClick={() => setAsked(hero)}
          className="pointer-events-auto h-12 gap-1! px-1! text-xl! compact:h-11 compact:gap-0.5! compact:px-0.5! compact:text-xs! not-aria-disabled:shadow-[0_0_18px_6px_#ffe95c]!"
        >
          <HeroFace hero={hero} size={30} />
          {text.t('run.trial.call')}
          <Art drawing={ICONS.swords} size={30} className="animate-bob compact:hidden" />
        </Button>
      ))}
      {asked && (
        <Invitation hero={asked} onAccept={() => accept(asked)} onClose={() => setAsked(null)} />
      )}
    </div>
  );
}

import type { ReactElement } from 'react';
import { heroPortrait } from '../../art/heroes/heroFigure';
import { skillArt } from '../../art/skills/skillArt';
import { FIELD_WORDING } from '../../rules/battle/operations/fieldOperations';
import type { Phrase } from '../../rules/core/phrase';
import { lookup } from '../../rules/core/table';
import { describeOperations } from '../../rules/effects/describe';
import type { FrontierHero } from '../../rules/frontier/definitions';
import { frontierHeroOf } from '../../rules/frontier/stageBattle';
import { statsOf } from '../../rules/heroes/stats';
import { heroName } from '../../text/heroName';
import { EffectLines } from '../cards/EffectText';
import { perksTextOf } from '../cards/wording';
import { HeroPlinth } from '../heroes/HeroPlinth';
import { StatSheet } from '../heroes/StatSheet';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { Choice } from '../kit/Choice';
import { Dialog } from '../kit/Dialog';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { paragraphOf } from '../../text/sentences';

/** A row of buttons, or a column of them beside the hero in a compact frame. */
const CHOICES =
  'flex-none compact:w-19 compact:flex-col compact:*:flex-col compact:*:gap-0 compact:*:px-0 compact:*:text-sm';

interface SkillRowProps {
  skillId: string;
  note: string;
  effects: readonly Phrase[];
}

function SkillRow({ skillId, note, effects }: SkillRowProps): ReactElement {
  const { name, description } = useText();
  return (
    <Panel
      surface="paper"
      className="flex flex-1 items-center gap-3 px-3 pt-1.5 pb-2.5 compact:gap-2 compact:px-2"
    >
      <span className="rays p-1.5">
        <Art drawing={skillArt(skillId)} size={useFrame().isCompact ? 34 : 56} />
      </span>
      <div className="flex-1 text-[15px] leading-5 compact:text-[13px]/4">
        <h2 className="flex items-baseline justify-between text-xl text-ink compact:text-base/5">
          {name('skill', skillId)} <span className="text-sm text-loss compact:text-xs">{note}</span>
        </h2>
        <p className="text-faded">{description('skill', skillId)}</p>
        <EffectLines effects={effects} />
      </div>
    </Panel>
  );
}

interface HeroDialogProps {
  hero: FrontierHero;
  onChoose: (hero: FrontierHero) => void;
  onClose: () => void;
}

export function HeroDialog({ hero, onChoose, onClose }: HeroDialogProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { t, name } = text;
  const { isCompact } = useFrame();
  const skills = lookup(catalogue.skillSets, hero.class_id);
  const recruit = frontierHeroOf(catalogue, hero);
  const { inFrontier } = lookup(catalogue.races, hero.race_id);
  const { cardPower } = statsOf(catalogue, recruit);
  const reader = { ...FIELD_WORDING, scale: () => cardPower };
  return (
    <Dialog title={t('frontier.hero.title')} onClose={onClose} className="w-260">
      <div className="flex min-h-0 flex-col gap-3 compact:flex-row compact:gap-1.5">
        <Choice
          label={t('frontier.hero.race')}
          size="medium"
          options={Object.keys(catalogue.races).map((race_id) => ({
            value: race_id,
            label: name('race', race_id),
            icon: heroPortrait({ ...hero, race_id }, 'face'),
          }))}
          value={hero.race_id}
          onChange={(race_id) => onChoose({ ...hero, race_id })}
          className={CHOICES}
        />
        <Choice
          label={t('frontier.hero.heroClass')}
          size="medium"
          options={Object.values(catalogue.skillSets).map(({ id, ultimate }) => ({
            value: id,
            label: name('heroClass', id),
            icon: skillArt(ultimate),
          }))}
          value={hero.class_id}
          onChange={(class_id) => onChoose({ ...hero, class_id })}
          className={CHOICES}
        />
        <div className="grid grid-cols-[360px_1fr] gap-3 scrolls pb-0.5 compact:flex-1 compact:grid-cols-1 compact:gap-1.5">
          <div className="relative flex min-h-100 flex-col gap-2 compact:grid compact:min-h-auto compact:grid-cols-[1fr_330px] compact:gap-1.5">
            <HeroPlinth look={hero} isLit scale={isCompact ? 1.6 : 3} className="flex-1" />
            <p className="ink absolute top-2 left-3 text-2xl text-cream compact:top-1 compact:left-2 compact:text-sm">
              {heroName(text, recruit.hero_display_name)}
            </p>
            <StatSheet hero={recruit} />
            {inFrontier && (
              <p className="ink text-center text-sm text-cream compact:col-span-2 compact:text-xs">
                {t('frontier.hero.standIn', { effect: paragraphOf(text, perksTextOf(inFrontier)) })}
              </p>
            )}
          </div>
          <div className="flex flex-col gap-2 compact:gap-1.5">
            <SkillRow
              skillId={skills.passive.id}
              note={t('frontier.hero.passive')}
              effects={perksTextOf(skills.passive.perks)}
            />
            {(['active', 'ultimate'] as const).map((kind) => {
              const { id, cooldown, effects } = lookup(catalogue.skills, skills[kind]);
              return (
                <SkillRow
                  key={kind}
                  skillId={id}
                  note={t(`frontier.hero.${kind}`, { seconds: cooldown })}
                  effects={describeOperations(effects, reader)}
                />
              );
            })}
          </div>
        </div>
      </div>
    </Dialog>
  );
}

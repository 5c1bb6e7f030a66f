import { heroPortrait, type HeroLook } from '../../../art/heroes/heroFigure';
import type { Catalogue } from '../../../rules/catalogue';
import { phrase } from '../../../rules/core/phrase';
import { describeModifiers } from '../../../rules/effects/modifiers';
import { jobsOf, createHero } from '../../../rules/heroes/hero';
import { statsOf } from '../../../rules/heroes/stats';
import type { Translator } from '../../../text/translator';
import { explainKeyword, perksTextOf } from '../../cards/wording';
import { SHOWN_STATS } from '../../heroes/statHelp';
import type { Entry, EntryFigure } from '../entry';
import { jobAttackTextOf } from '../../cards/resourceWording';

/** Who sits for a picture, in whatever the entry itself does not decide. */
const MODEL = { race_id: 'human', class_id: 'warrior' };

function portrait(look: Partial<HeroLook>, backdrop: string): Entry['picture'] {
  return () => ({ drawing: heroPortrait({ ...MODEL, ...look }, 'bust'), backdrop });
}

function startingFigures(catalogue: Catalogue, { t }: Translator, classId: string): EntryFigure[] {
  const hero = createHero(catalogue, classId, {
    ...MODEL,
    class_id: classId,
    hero_display_name: '',
  });
  const stats = statsOf(catalogue, hero);
  const shown = SHOWN_STATS.map((stat) => ({
    label: t(`sheet.stat.${stat}`),
    // Range is kept in tenths.
    value: stat === 'range' ? (stats.range / 10).toFixed(1) : stats[stat],
  }));
  return [...shown, { label: t('sheet.hp'), value: stats.maxHp }];
}

function raceEntries(catalogue: Catalogue, { t, name, description }: Translator): Entry[] {
  return Object.values(catalogue.races).map(
    ({ id, growth, passive, card, inFrontier, inTrials }) => ({
      key: `race.${id}`,
      group: t('codex.race'),
      name: name('race', id),
      tags: [t('codex.race')],
      picture: portrait({ race_id: id }, '#4f9a5c'),
      description: description('race', id),
      passages: [
        { heading: t('codex.passive'), effects: perksTextOf(passive) },
        { heading: t('codex.perLevel'), effects: describeModifiers(growth) },
        { heading: t('codex.raceCard'), effects: [phrase(`card.${card}.name`)] },
        ...(inFrontier
          ? [{ heading: t('codex.inFrontier'), effects: perksTextOf(inFrontier) }]
          : []),
        { heading: t('codex.inTrials'), effects: perksTextOf(inTrials) },
      ],
    }),
  );
}

function classEntries(catalogue: Catalogue, text: Translator): Entry[] {
  const { t, name, description } = text;
  return Object.values(catalogue.classes).map(({ id, growth, damageType, resource }) => ({
    key: `heroClass.${id}`,
    group: t('codex.heroClass'),
    name: name('heroClass', id),
    tags: [t('codex.heroClass'), t(`sheet.damageType.${damageType}`)],
    picture: portrait({ class_id: id }, '#3f86c4'),
    description: [description('heroClass', id), resource && explainKeyword(text, resource.status)]
      .join(' ')
      .trim(),
    figures: startingFigures(catalogue, text, id),
    passages: [
      ...(resource
        ? [{ heading: name('keyword', resource.status), effects: perksTextOf(resource.perks) }]
        : []),
      { heading: t('codex.perLevel'), effects: describeModifiers(growth) },
      {
        heading: t('codex.jobs'),
        effects: jobsOf(catalogue, id).map((job) => phrase(`job.${job.id}.name`)),
      },
    ],
  }));
}

function jobEntries(catalogue: Catalogue, { t, name, description }: Translator): Entry[] {
  return Object.values(catalogue.jobs).map(({ id, classId, signatureCard, attack }) => ({
    key: `job.${id}`,
    group: t('codex.job'),
    name: name('job', id),
    tags: [t('codex.job'), name('heroClass', classId)],
    picture: portrait({ class_id: classId, job_id: id }, '#c98a2c'),
    description: description('job', id),
    passages: attack && [{ heading: t('resource.basicAttack'), effects: jobAttackTextOf(attack) }],
    cards: [{ caption: t('codex.signature'), card: { card_id: signatureCard, upgraded: false } }],
  }));
}

export function heroEntries(catalogue: Catalogue, text: Translator): Entry[] {
  return [
    ...raceEntries(catalogue, text),
    ...classEntries(catalogue, text),
    ...jobEntries(catalogue, text),
  ];
}

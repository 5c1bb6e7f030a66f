import type { ReactElement } from 'react';
import { heroPortrait } from '../../../art/heroes/heroFigure';
import { lookup } from '../../../rules/core/table';
import { describeModifiers, sumModifiers } from '../../../rules/effects/modifiers';
import type { RunHero } from '../../../rules/expedition/state';
import { paragraphOf } from '../../../text/sentences';
import { DeckSpread } from '../../cards/DeckSpread';
import { explainKeyword, perksTextOf } from '../../cards/wording';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { Choice } from '../../kit/Choice';
import { useFrame } from '../../kit/frame';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { RUN_ICONS } from '../common/icons';
import { OrderField } from '../common/OrderField';
import type { RunProps } from '../common/runProps';
import { useFieldText } from '../common/useFieldText';
import { nameOf } from '../../run/runWording';
import { HeroColumn } from './HeroColumn';

const PORTRAIT_BUTTONS =
  'h-11 flex-none *:gap-1.5! *:px-1.5! *:text-lg! [&_img]:size-7! [&_img]:rounded-md compact:gap-0.5 compact:*:gap-0.5! compact:*:px-0! compact:*:text-xs! compact:[&_img]:size-5.5! compact:wide:*:text-sm!';

function Nature({ hero }: { hero: RunHero }): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const race = lookup(catalogue.races, hero.race_id);
  const calling = lookup(catalogue.classes, hero.class_id);
  const growth = describeModifiers(sumModifiers([race.growth, calling.growth]));
  const status = calling.resource?.status;
  const rows = [
    status
      ? [text.name('keyword', status), explainKeyword(text, status)]
      : [text.name('heroClass', calling.id), text.description('heroClass', calling.id)],
    [text.t('run.editor.passive'), paragraphOf(text, perksTextOf(race.passive))],
    [text.t('run.editor.growth'), growth.map((each) => text.phrase(each)).join(', ')],
  ];
  return (
    <Panel
      surface="paper"
      className="grid flex-1 items-center px-3.5 pt-1.5 pb-2.5 compact:px-2 compact:pb-2"
    >
      <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-base leading-4.5 compact:gap-x-2 compact:gap-y-0.5 compact:text-xs compact:leading-3.25">
        {rows.map(([term, words]) => (
          <div key={term} className="contents">
            <dt className="text-loss">{term}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

export function HeroEditor({ run, send, hero }: RunProps & { hero: RunHero }): ReactElement {
  const fieldTextOf = useFieldText(run);
  const catalogue = useCatalogue();
  const text = useText();
  const { t, name } = text;
  const { isCompact } = useFrame();
  const { hero_id: heroId, race_id: raceId, class_id: classId } = hero;
  const races = Object.keys(catalogue.races).map((id) => ({
    value: id,
    label: name('race', id),
    icon: heroPortrait({ race_id: id, class_id: classId }, 'face'),
  }));
  const classes = Object.keys(catalogue.classes).map((id) => ({
    value: id,
    label: name('heroClass', id),
    icon: heroPortrait({ race_id: raceId, class_id: id }, 'face'),
  }));
  return (
    <>
      <HeroColumn run={run} hero={hero}>
        <div className="flex items-center gap-1.5">
          <Art drawing={RUN_ICONS.rename} size={28} />
          <OrderField
            run={run}
            send={send}
            label={t('run.editor.name')}
            value={nameOf(text, hero)}
            isReasonBelow={isCompact}
            stored={hero.hero_display_name}
            orderFor={(typed) => ({ type: 'renameHero', heroId, name: typed })}
            className="min-w-0 flex-1"
          />
        </div>
      </HeroColumn>
      <div className="flex min-w-0 flex-1 flex-col gap-2 compact:flex-none compact:gap-1">
        <Choice
          label={t('run.editor.race')}
          options={races}
          value={raceId}
          onChange={(id) => send({ type: 'setHero', heroId, raceId: id, classId })}
          className={PORTRAIT_BUTTONS}
        />
        <Choice
          label={t('run.editor.class')}
          options={classes}
          value={classId}
          onChange={(id) => send({ type: 'setHero', heroId, raceId, classId: id })}
          className={PORTRAIT_BUTTONS}
        />
        <Nature hero={hero} />
        <Panel
          surface="well"
          className="flex items-center gap-3 px-3 pt-3.5 pb-2 *:last:flex-1 compact:flex-col compact:gap-2 compact:px-1 compact:pt-1"
        >
          <h2 className="w-16 text-center leading-tight text-gold compact:w-auto compact:text-sm">
            {t('run.editor.cards')}
          </h2>
          <DeckSpread deck={hero.deck} size="hand" effectsOf={(card) => fieldTextOf(card, hero)} />
        </Panel>
      </div>
    </>
  );
}

import { useState, type ReactElement } from 'react';
import { heroesOf, sheetOnTheRoad } from '../../../rules/expedition/party';
import { isFirstPrep } from '../../../rules/expedition/position';
import type { Expedition, RunHero } from '../../../rules/expedition/state';
import { DeckSpread } from '../../cards/DeckSpread';
import { EquipmentSlots } from '../../heroes/EquipmentSlots';
import { RenownSheet } from '../../heroes/RenownSheet';
import { StatSheet } from '../../heroes/StatSheet';
import { useCatalogue } from '../../kit/catalogue';
import { Choice } from '../../kit/Choice';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { AsBorneBy } from '../common/AsBorneBy';
import { useFieldText } from '../common/useFieldText';
import { FormationField } from './FormationField';
import { HeroColumn } from './HeroColumn';
import { HeroEditor } from './HeroEditor';
import { HeroName } from './HeroName';
import { HeroPages, shownHero, type PartyProps } from './HeroPages';

const PAGES = ['stats', 'deeds'] as const;

interface HeroRecordProps {
  run: Expedition;
  hero: RunHero;
}

function StatsAndDeck({ run, hero }: HeroRecordProps): ReactElement {
  const catalogue = useCatalogue();
  const fieldTextOf = useFieldText(run);
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-3 compact:flex-none compact:gap-1">
      <div className="flex gap-2 compact:flex-col compact:gap-1">
        <StatSheet hero={hero} sheet={sheetOnTheRoad(catalogue, run, hero)} className="flex-1" />
        <EquipmentSlots
          equipment={hero.equipment}
          className="w-38 compact:w-auto compact:grid-cols-3"
        />
      </div>
      <Panel
        surface="well"
        className="grid flex-1 scrolls items-center p-4 compact:flex-none compact:px-1 compact:py-2.5"
      >
        <DeckSpread deck={hero.deck} size="hand" effectsOf={(card) => fieldTextOf(card, hero)} />
      </Panel>
    </div>
  );
}

function HeroRecord({ run, hero }: HeroRecordProps): ReactElement {
  const { t } = useText();
  const [page, setPage] = useState<(typeof PAGES)[number]>('stats');
  return (
    <>
      <HeroColumn run={run} hero={hero}>
        <HeroName hero={hero} />
        <Choice
          label={t('renown.pages')}
          options={PAGES.map((value) => ({ value, label: t(`renown.page.${value}`) }))}
          value={page}
          onChange={setPage}
          className="compact:col-span-2"
        />
      </HeroColumn>
      {page === 'stats' ? (
        <StatsAndDeck run={run} hero={hero} />
      ) : (
        <AsBorneBy run={run} hero={hero}>
          <RenownSheet
            hero={hero}
            host="field"
            party={heroesOf(run)}
            className="flex-1 compact:flex-none"
          />
        </AsBorneBy>
      )}
    </>
  );
}

/** Who the heroes are and where they stand. Until the first march they can be made over. */
export function FormationPanel(props: PartyProps): ReactElement {
  const { run, send } = props;
  const hero = shownHero(props);
  return (
    <HeroPages {...props} aside={<FormationField {...props} />}>
      {isFirstPrep(run) && !run.run_state.daily ? (
        <HeroEditor key={hero.hero_id} run={run} send={send} hero={hero} />
      ) : (
        <HeroRecord run={run} hero={hero} />
      )}
    </HeroPages>
  );
}

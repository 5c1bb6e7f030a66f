import type { ReactElement } from 'react';
import { sheetOnTheRoad } from '../../../rules/expedition/party';
import { isFirstPrep } from '../../../rules/expedition/position';
import type { Expedition, RunHero } from '../../../rules/expedition/state';
import { DeckSpread } from '../../cards/DeckSpread';
import { EquipmentSlots } from '../../heroes/EquipmentSlots';
import { StatSheet } from '../../heroes/StatSheet';
import { useCatalogue } from '../../kit/catalogue';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { nameOf } from '../../run/runWording';
import { FormationField } from './FormationField';
import { HeroColumn } from './HeroColumn';
import { HeroEditor } from './HeroEditor';
import { HeroTabs, shownHero, type PartyProps } from './HeroTabs';

function HeroRecord({ run, hero }: { run: Expedition; hero: RunHero }): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  return (
    <div className="flex min-h-0 flex-1 gap-3">
      <HeroColumn run={run} hero={hero}>
        <h2 className="ink text-center text-xl leading-5.5 wrap-anywhere text-cream">
          {nameOf(text, hero)}
        </h2>
      </HeroColumn>
      <div className="flex min-w-0 flex-1 flex-col gap-3">
        <div className="flex gap-2">
          <StatSheet hero={hero} sheet={sheetOnTheRoad(catalogue, run, hero)} className="flex-1" />
          <EquipmentSlots equipment={hero.equipment} className="w-38" />
        </div>
        <Panel surface="well" className="grid min-h-0 flex-1 items-center overflow-y-auto p-4">
          <DeckSpread deck={hero.deck} size="hand" />
        </Panel>
      </div>
    </div>
  );
}

/** Who the heroes are and where they stand. Until the first march they can be made over. */
export function FormationPanel(props: PartyProps): ReactElement {
  const { run, send } = props;
  const hero = shownHero(props);
  return (
    <div className="flex h-110 w-295 gap-4">
      <div className="flex min-w-0 flex-1 flex-col gap-3">
        <HeroTabs {...props} />
        {isFirstPrep(run) ? (
          <HeroEditor key={hero.hero_id} run={run} send={send} hero={hero} />
        ) : (
          <HeroRecord run={run} hero={hero} />
        )}
      </div>
      <FormationField {...props} />
    </div>
  );
}

import { useState, type ReactElement } from 'react';
import { heroesOf } from '../../rules/expedition/party';
import { RUN_FORMAT } from '../../save/run';
import { openSlot } from '../../save/slot';
import { heroName } from '../../text/heroName';
import { useStorage, useText } from '../kit/services';

/** The chapter and the party of the saved Expedition. The heroes' names are not among the title's words. */
export function SavedParty(): ReactElement | null {
  const storage = useStorage();
  const text = useText();
  const [saved] = useState(() => openSlot(storage, RUN_FORMAT).read());
  if (saved.status !== 'ok') return null;
  const heroes = heroesOf(saved.value).map(({ hero_display_name, level }) =>
    text.t('menu.overwrite.hero', { name: heroName(text, hero_display_name), level }),
  );
  const chapter = saved.value.run_state.chapter_index + 1;
  return (
    <p className="mt-2 text-balance wrap-anywhere text-loss compact:mt-1">
      {text.t('menu.overwrite.saved', { chapter, party: heroes.join(', ') })}
    </p>
  );
}

import type { ReactElement } from 'react';
import type { Drawing } from '../../../art/kit/drawing';
import { scarBadge, traitMedal } from '../../../art/renown/medals';
import { heroesOf } from '../../../rules/expedition/party';
import type { Expedition } from '../../../rules/expedition/state';
import type { Hero } from '../../../rules/heroes/definitions';
import type { Translator } from '../../../text/translator';
import { toldWordsOf } from '../../heroes/renownWording';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { fullNameOf } from '../../run/runWording';
import { epilogueOf, epitaphOf } from './endingWording';

type Storied = Pick<Hero, 'traits' | 'scars' | 'deeds'>;

interface StoryLine {
  badge: Drawing;
  label: string;
  words: string;
}

function storyOf(text: Translator, { traits, scars, deeds }: Storied): StoryLine[] {
  function tell(traitId: string): string {
    const deed = deeds.find(({ trait_id }) => trait_id === traitId);
    if (!deed) return text.t('renown.story.given', { trait: text.name('trait', traitId) });
    const told = toldWordsOf(text, deed);
    if (!deed.map_id || !text.has(`battlefield.${deed.map_id}.name`)) {
      return text.t('renown.story.somewhere', { told });
    }
    return text.t('renown.story.at', { told, place: text.name('battlefield', deed.map_id) });
  }
  return [
    ...traits.map((id) => ({
      badge: traitMedal(id),
      label: text.name('trait', id),
      words: tell(id),
    })),
    ...scars.map((id) => ({
      badge: scarBadge(id),
      label: text.name('scar', id),
      words: text.t('renown.story.scar', {
        scar: text.name('scar', id),
        tale: text.description('scar', id),
      }),
    })),
  ];
}

export function HeroStory({ hero }: { hero: Storied }): ReactElement {
  const text = useText();
  const lines = storyOf(text, hero);
  return (
    <>
      {lines.map(({ badge, label, words }) => (
        <p key={label} className="flex items-center gap-1.5">
          <Art drawing={badge} size={34} label={label} className="compact:size-5.5!" />
          {words}
        </p>
      ))}
      {lines.length === 0 && <p>{text.t('renown.story.unsung')}</p>}
    </>
  );
}

/** What each hero will be remembered for, under what it became or its epitaph. */
export function HeroStories({ run }: { run: Expedition }): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { pending } = run.run_state;
  const isLost = pending.kind === 'run_result' && pending.defeat !== null;
  return (
    <Panel
      surface="paper"
      role="group"
      aria-label={text.t('renown.story.title')}
      tabIndex={0}
      className="flex min-w-0 flex-1 scrolls gap-4 px-4 py-2.5 text-[15px] leading-4 compact:flex-col compact:gap-1.5 compact:px-2 compact:text-xs compact:leading-3.5"
    >
      {heroesOf(run).map((hero) => (
        <div key={hero.hero_id} className="flex min-w-0 flex-1 flex-col gap-1 compact:flex-none">
          <h3 className="text-xl leading-5.5 wrap-anywhere text-loss compact:text-sm compact:leading-4">
            {fullNameOf(text, hero)}
          </h3>
          <p className="border-b-2 border-[#dfbf80] pb-1 text-base leading-4.5 wrap-anywhere text-ink compact:border-0 compact:pb-0 compact:text-xs compact:leading-3.5">
            {isLost
              ? epitaphOf(catalogue, text, run, hero)
              : epilogueOf(catalogue, text, run, hero).fate}
          </p>
          {hero.traits.length + hero.scars.length > 0 && <HeroStory hero={hero} />}
        </div>
      ))}
    </Panel>
  );
}

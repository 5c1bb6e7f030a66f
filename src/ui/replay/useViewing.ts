import { useEffect, useState } from 'react';
import { openReplay, verifying, type PlayedStep } from '../../play/replay/openReplay';
import type { Edition } from '../../replay/releases/releases';
import type { SavedReplay } from '../../replay/savedReplay';
import { FALLBACK_LANGUAGE, type Language } from '../../text/language';
import { loadTranslatorWith, type Translator } from '../../text/translator';
import { ServicesContext, useProvided, type Services } from '../kit/services';
import type { RefusalProps } from './Refusal';

export type Viewing =
  | { readonly status: 'checking'; readonly share: number }
  | { readonly status: 'refused'; readonly fault: RefusalProps['fault'] }
  | {
      readonly status: 'ready';
      readonly steps: readonly PlayedStep[];
      readonly score?: number;
      /** For each edition with words of its own. */
      readonly texts: ReadonlyMap<Edition, Translator>;
      /** Of today's rules. */
      readonly liveHash: string;
    };

/** Replays already played through, so that going to practice and back plays none again. */
const prepared = new WeakMap<SavedReplay, { language: Language; viewing: Viewing }>();

/** The page takes input and draws between two stints. */
const STINT_MS = 60;

async function textsOf(editions: Edition[], language: Language): Promise<Map<Edition, Translator>> {
  const texts = new Map<Edition, Translator>();
  for (const edition of editions) {
    const words = edition.words?.[language] ?? edition.words?.[FALLBACK_LANGUAGE];
    if (words) texts.set(edition, await loadTranslatorWith(language, words));
  }
  return texts;
}

async function* prepare(
  saved: SavedReplay,
  loadRulebook: Services['loadRulebook'],
  language: Language,
): AsyncGenerator<Viewing> {
  const live = await loadRulebook();
  const opened = await openReplay(saved, live);
  if (!opened.ok) return yield { status: 'refused', fault: opened.reason };
  const { replay } = opened;
  const editions = replay.legs.map(({ edition }) => edition);
  const texts = await textsOf(editions, language);

  const work = verifying(replay);
  let played = 0;
  let restsAt = performance.now() + STINT_MS;
  for (;;) {
    const { done, value } = work.next();
    if (done && !value.ok) return yield { status: 'refused', fault: 'diverged' };
    if (done && value.ok) {
      const { steps, score } = value;
      const viewing = { status: 'ready', steps, score, texts, liveHash: live.hash } as const;
      prepared.set(saved, { language, viewing });
      return yield viewing;
    }
    if (!done) played += value;
    if (performance.now() < restsAt) continue;
    yield { status: 'checking', share: played / Math.max(1, replay.ticks) };
    await new Promise((resume) => setTimeout(resume));
    restsAt = performance.now() + STINT_MS;
  }
}

/** Fetches a replay's rules, and plays it through in the background. */
export function useViewing(saved: SavedReplay): Viewing {
  const { loadRulebook, text } = useProvided(ServicesContext);
  const [viewing, setViewing] = useState<Viewing>(
    () => prepared.get(saved)?.viewing ?? { status: 'checking', share: 0 },
  );
  useEffect(() => {
    if (prepared.get(saved)?.language === text.language) return;
    let isWanted = true;
    async function follow(): Promise<void> {
      for await (const next of prepare(saved, loadRulebook, text.language)) {
        if (!isWanted) return;
        // A fight in practice stays on show while another language's words are fetched.
        if (next.status !== 'checking' || !prepared.has(saved)) setViewing(next);
      }
    }
    follow().catch(() => setViewing({ status: 'refused', fault: 'rules_not_fetched' }));
    return () => {
      isWanted = false;
    };
  }, [saved, loadRulebook, text.language]);
  return viewing;
}

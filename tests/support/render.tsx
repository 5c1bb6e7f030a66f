import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { ReactElement } from 'react';
import { loadCatalogue } from '../../src/app/loadCatalogue';
import { loadRulebook } from '../../src/app/loadRulebook';
import { CATALOGUE } from '../../src/content/catalogue';
import { createSettingsStore } from '../../src/save/settings';
import type { Language } from '../../src/text/language';
import { loadTranslator } from '../../src/text/translator';
import { CatalogueContext } from '../../src/ui/kit/catalogue';
import { Shell } from '../../src/ui/shell/Shell';
import { memoryStorage } from './storage';

const TRANSLATORS = { en: await loadTranslator('en'), ko: await loadTranslator('ko') };

/** Renders a panel with everything that the game puts around it. */
export function renderInShell(
  ui: ReactElement,
  { language = 'en' as Language, storage = memoryStorage(), text = TRANSLATORS[language] } = {},
) {
  const services = {
    storage,
    settings: createSettingsStore(storage),
    text,
    loadCatalogue,
    loadRulebook,
  };
  const view = render(ui, {
    wrapper: ({ children }) => (
      <Shell services={services}>
        <CatalogueContext value={CATALOGUE}>{children}</CatalogueContext>
      </Shell>
    ),
  });
  return { ...view, ...services, user: userEvent.setup() };
}

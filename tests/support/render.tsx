import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { ReactElement } from 'react';
import { createSettingsStore } from '../../src/save/settings';
import type { Language } from '../../src/text/language';
import { loadTranslator } from '../../src/text/translator';
import { Shell } from '../../src/ui/shell/Shell';
import { memoryStorage } from './storage';

const TRANSLATORS = { en: await loadTranslator('en'), ko: await loadTranslator('ko') };

/** Renders a panel with everything that the game puts around it. */
export function renderInShell(
  ui: ReactElement,
  { language = 'en' as Language, storage = memoryStorage() } = {},
) {
  const services = { storage, settings: createSettingsStore(storage), text: TRANSLATORS[language] };
  const view = render(ui, {
    wrapper: ({ children }) => <Shell services={services}>{children}</Shell>,
  });
  return { ...view, ...services, user: userEvent.setup() };
}

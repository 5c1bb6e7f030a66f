import type { ReactElement, ReactNode } from 'react';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { MenuPage } from '../kit/MenuPage';
import { FONTS, ICON_SET, LIBRARIES, LICENCES } from './works';

function Link({ href, children }: { href: string; children: ReactNode }): ReactElement {
  return (
    <a href={href} target="_blank" rel="noreferrer" className="text-[#1b56a3] underline">
      {children}
    </a>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="grid grid-cols-[120px_1fr] py-3.5">
      <h2 className="text-[22px] text-loss">{title}</h2>
      <div className="space-y-1.5">{children}</div>
    </section>
  );
}

export function CreditsScreen({ onBack }: { onBack: () => void }): ReactElement {
  const { t } = useText();
  return (
    <MenuPage title={t('credits.title')} onBack={onBack}>
      <Panel
        surface="paper"
        className="w-200 divide-y-2 divide-dashed divide-[#dfbf80] px-7 pt-5 pb-3 text-[17px]"
      >
        <p className="pb-3.5 text-center text-lg">{t('credits.original')}</p>
        <Section title={t('credits.icons')}>
          <p>
            <Link href={ICON_SET.url}>{ICON_SET.name}</Link> (
            <Link href={ICON_SET.licenceUrl}>{ICON_SET.licence}</Link>){' '}
            {t('credits.iconAuthors', { authors: ICON_SET.authors })}
          </p>
        </Section>
        <Section title={t('credits.fonts')}>
          {FONTS.map(({ name, authors, licence, licenceUrl }) => (
            <p key={name}>
              {name} (<Link href={licenceUrl}>{licence}</Link>) {t('credits.by', { authors })}
            </p>
          ))}
        </Section>
        <Section title={t('credits.libraries')}>
          {Object.entries(LIBRARIES).map(([licence, names]) => (
            <p key={licence}>
              {names} <span className="text-faded">({licence})</span>
            </p>
          ))}
          <p>
            <Link href={LICENCES}>{t('credits.licences')}</Link>
          </p>
        </Section>
      </Panel>
    </MenuPage>
  );
}

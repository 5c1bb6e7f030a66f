import type { ReactElement, ReactNode } from 'react';
import { ScrollingPaper } from '../kit/ScrollingPaper';
import { useText } from '../kit/services';
import { MenuPage } from '../kit/MenuPage';
import { FONTS, ICON_SET, LIBRARIES, LICENCES } from './works';

function Link({ href, children }: { href: string; children: ReactNode }): ReactElement {
  return (
    <a
      href={href}
      target="_blank"
      rel="noreferrer"
      className="text-[#1b56a3] underline finger:inline-flex finger:min-h-11 finger:min-w-11 finger:items-center finger:justify-center"
    >
      {children}
    </a>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="grid items-baseline grid-cols-[120px_1fr] py-3.5 last:pb-0 compact:grid-cols-[84px_1fr] compact:py-2">
      <h2 className="text-[22px] text-loss compact:text-base">{title}</h2>
      <div className="space-y-1.5 finger:space-y-0">{children}</div>
    </section>
  );
}

export function CreditsScreen({ onBack }: { onBack: () => void }): ReactElement {
  const { t } = useText();
  return (
    <MenuPage title={t('credits.title')} onBack={onBack} className="w-214">
      <ScrollingPaper className="divide-y-2 divide-dashed divide-[#dfbf80] text-[17px] compact:text-sm">
        <p className="pb-3.5 text-center text-lg compact:pb-2 compact:text-sm">
          {t('credits.original')}
        </p>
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
      </ScrollingPaper>
    </MenuPage>
  );
}

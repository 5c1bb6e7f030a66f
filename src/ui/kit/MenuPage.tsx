import type { ReactElement, ReactNode } from 'react';
import { BackButton } from './BackButton';
import { Banner } from './Banner';
import { Panel } from './Panel';

interface MenuPageProps {
  title: string;
  onBack: () => void;
  children: ReactNode;
}

/** A wooden board in front of the title's scene. */
export function MenuPage({ title, onBack, children }: MenuPageProps): ReactElement {
  return (
    <div className="absolute inset-0 grid place-items-center bg-ink/45 pt-8">
      <BackButton onClick={onBack} />
      <Panel className="px-6 pt-12 pb-6">
        <Banner width={300} className="absolute -top-9 left-1/2 -translate-x-1/2">
          {title}
        </Banner>
        {children}
      </Panel>
    </div>
  );
}

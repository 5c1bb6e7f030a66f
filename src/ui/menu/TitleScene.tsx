import type { ReactElement } from 'react';

export function TitleScene(): ReactElement {
  return <div className="absolute inset-0 bg-[#86b83a]" />;
}

import type { ReactElement } from 'react';
import { eventArt } from '../../../art/events/eventArt';
import { SHADE } from '../../../rules/expedition/legends/definitions';
import { shadeOf } from '../../../rules/expedition/legends/shade';
import type { Expedition } from '../../../rules/expedition/state';
import { Art } from '../../kit/Art';
import { ShadePicture } from './ShadePicture';

/** In a column, it gives way to the words below it. */
export function EventPicture({ run, eventId }: { run: Expedition; eventId: string }): ReactElement {
  const shade = eventId === SHADE && shadeOf(run);
  if (shade) return <ShadePicture run={run} shade={shade} />;
  return (
    <span className="framed aspect-4/3 min-h-12 w-full">
      <Art
        drawing={eventArt(eventId)}
        className="absolute inset-0 object-cover object-[50%_70%]"
        style={{ width: '100%', height: '100%' }}
      />
    </span>
  );
}

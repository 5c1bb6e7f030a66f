import type { ReactElement } from 'react';
import { eventArt } from '../../../art/events/eventArt';
import { Art } from '../../kit/Art';

/** In a column, it gives way to the words below it. */
export function EventPicture({ eventId }: { eventId: string }): ReactElement {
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

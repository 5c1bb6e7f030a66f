import type { ReactElement } from 'react';
import { FAMILY_TONES, familyOf } from '../../art/effects/families';
import { Fleeting } from './Fleeting';
import type { Stage } from './staging';
import type { Impact } from './usePlayback';

/** One effect in the middle of the enemies for each card that strikes them all. */
export function AreaBlasts({
  stage,
  impacts,
}: {
  stage: Stage;
  impacts: readonly Impact[];
}): ReactElement {
  const { foesCentreX, groundY, zoom } = stage;
  return (
    <>
      {impacts.map(({ id, events }) => {
        const struck = events.find((event) => event.type === 'areaStruck');
        const family = struck && familyOf(struck.origin);
        if (!family) return null;
        const { edge, body } = FAMILY_TONES[family];
        return (
          <Fleeting
            key={id}
            style={{ left: foesCentreX, top: groundY - 10 * zoom, scale: `${zoom}`, zIndex: 0 }}
          >
            <span
              className="duel-burst h-36 w-170 rounded-[50%] border-6 border-white"
              style={{
                boxShadow: `0 0 0 7px ${body}, 0 0 0 13px ${edge}`,
                background: `${body}55`,
              }}
            />
          </Fleeting>
        );
      })}
    </>
  );
}

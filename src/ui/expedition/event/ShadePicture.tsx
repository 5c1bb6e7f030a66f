import type { ReactElement } from 'react';
import { shadeArt } from '../../../art/events/shadeArt';
import { heroFigure } from '../../../art/heroes/heroFigure';
import type { Legend } from '../../../rules/expedition/legends/legend';
import { chapterOf } from '../../../rules/expedition/position';
import type { Expedition } from '../../../rules/expedition/state';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { FitText } from '../../kit/FitText';
import { Puppet } from '../../kit/Puppet';
import { useText } from '../../kit/services';
import { useSize } from '../../kit/useSize';
import { legendNameOf } from '../../run/legendWording';

/** The height that the shade takes at a scale of 1, with room above and below. */
const ROOM = 86;

/** The legend, in its old gear, in place of an event's picture. */
export function ShadePicture({ run, shade }: { run: Expedition; shade: Legend }): ReactElement {
  const { land } = chapterOf(useCatalogue(), run);
  const text = useText();
  const [ref, size] = useSize();
  return (
    <span ref={ref} className="framed aspect-4/3 min-h-12 w-full">
      <Art
        drawing={shadeArt(land)}
        className="absolute inset-0 object-cover object-[50%_70%]"
        style={{ width: '100%', height: '100%' }}
      />
      <span className="ghostly absolute top-[80%] left-[53%] -scale-x-100">
        <Puppet figure={heroFigure(shade)} scale={(size?.height ?? ROOM) / ROOM} />
      </span>
      <FitText className="ink absolute inset-x-0 bottom-0 bg-ink/55 text-center text-2xl text-gold compact:text-sm compact:leading-4.5">
        {legendNameOf(text, shade)}
      </FitText>
    </span>
  );
}

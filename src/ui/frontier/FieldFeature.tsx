import type { ReactElement } from 'react';
import { devicePortrait } from '../../art/devices/deviceArt';
import { featurePortrait } from '../../art/features/featureArt';
import type { Drawing } from '../../art/kit/drawing';
import type { FieldMap } from '../../rules/battle/fieldMap';
import { lookup } from '../../rules/core/table';
import type { Translator } from '../../text/translator';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';

interface Highlight {
  readonly drawing: Drawing;
  readonly name: string;
  readonly advice: string;
}

function highlightOf(
  text: Translator,
  { device, features = [], land }: FieldMap,
): Highlight | undefined {
  if (device) {
    const id = device.skillId;
    return {
      drawing: devicePortrait(id),
      name: text.name('skill', id),
      advice: text.description('skill', id),
    };
  }
  const [feature] = features;
  return (
    feature && {
      drawing: featurePortrait(feature.id, land),
      name: text.name('feature', feature.id),
      advice: text.phrase({ key: `frontier.ground.${feature.id}` }),
    }
  );
}

/** What a stage is known for: its device, or else the first feature of its ground. */
export function FieldFeature({ stageId }: { stageId: string }): ReactElement | null {
  const highlight = highlightOf(useText(), lookup(useCatalogue().maps, stageId));
  const { isCompact } = useFrame();
  if (!highlight) return null;
  return (
    <div className="col-span-2 flex items-center gap-3 border-t-2 border-ink/15 pt-1 compact:gap-2 compact:pt-0.5">
      <Art drawing={highlight.drawing} size={isCompact ? 32 : 56} className="flex-none" />
      <p className="text-lg/5 compact:text-[13px]/4">
        <span className="pr-2 text-loss">{highlight.name}</span> {highlight.advice}
      </p>
    </div>
  );
}

import type { FeatDef } from '../../rules/hall/definitions';
import type { Translator } from '../../text/translator';

export function featGoal(text: Translator, { id, atLeast, atMost }: FeatDef): string {
  return text.description('hallFeat', id, { ...atLeast, ...atMost });
}

export function liveryName({ phrase }: Translator, part: 'paint' | 'banner', id: string): string {
  return phrase({ key: `hall.${part}.${id}` });
}

/** As in "Paint: Meadow", if it earns something. */
export function featReward(text: Translator, { reward = {} }: FeatDef): string | undefined {
  const part = reward.paint ? 'paint' : 'banner';
  const id = reward[part];
  return id && text.t(`hall.reward.${part}`, { name: liveryName(text, part, id) });
}

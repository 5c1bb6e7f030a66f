import { WALK_ON } from '../../rules/expedition/eventScenes';
import type { Scene } from '../../rules/expedition/state';
import type { Translator } from '../../text/translator';

export function choiceWordsOf(text: Translator, eventId: string, choiceId: string): string {
  if (choiceId === WALK_ON.id) return text.t('run.event.walkOn');
  return text.word('event', eventId, `choices.${choiceId}`);
}

export function outcomeWordsOf(text: Translator, scene: Scene): string {
  if (scene.choice_id === WALK_ON.id) return text.t('run.event.walkedOn');
  return text.word('event', scene.event_id, `outcomes.${scene.outcome_id}`);
}

import type { Look, MemberView } from '../../../play/battle/views/unitViews';
import { heroName } from '../../../text/heroName';
import type { Translator } from '../../../text/translator';

export function kindOf({ t, name }: Translator, { race_id, class_id, job_id }: Look): string {
  const calling = job_id ? name('job', job_id) : name('heroClass', class_id);
  return t('hud.heroKind', { race: name('race', race_id), calling });
}

/** A hero that nobody has named goes by its race and class. */
export function titleOf(text: Translator, { name, look }: MemberView): string {
  return name === '' ? kindOf(text, look) : heroName(text, name);
}

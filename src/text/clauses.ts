import { phrase, type Phrase, type PhraseValue } from '../rules/core/phrase';
import { isHarmful, STATUSES } from '../rules/effects/statuses';
import type { Translator } from './translator';

// The rules describe an effect as a bare amount ("6 damage") inside wrappers that say to whom and
// when. This gives it a verb that suits both: "take 6 damage", "deal 6 damage to all enemies".

interface Setting {
  /** The last part of a `to.` key. */
  readonly whom?: string;
  /** An earlier sentence gave the same thing, so this is "4 more". */
  readonly isMore?: boolean;
}

interface Giving {
  readonly verb: 'deal' | 'gain' | 'apply' | 'heal';
  readonly what: Phrase;
}

/** These hold an effect as a noun, in a sentence of their own. */
const WHOLE = /^(bossBlow|grip|featureSign|hud|sheet)\./;

function givingOf(key: string): Giving | undefined {
  const [, name = '', detail] = /^op\.(\w+)(?:\.(\w+))?$/.exec(key) ?? [];
  if (name === 'attack' || name === 'attackRepeated')
    return { verb: 'deal', what: phrase('say.term.damage') };
  if (name === 'damage') return { verb: 'deal', what: phrase(`say.damage.${detail}`) };
  if (name === 'block') return { verb: 'gain', what: phrase('keyword.block.name') };
  if (name === 'energy') return { verb: 'gain', what: phrase('say.term.energy') };
  if (name === 'heal') return { verb: 'heal', what: phrase('say.term.hp') };
  const status = name === 'status' ? STATUSES.find((each) => each === detail) : undefined;
  return (
    status && { verb: isHarmful(status) ? 'apply' : 'gain', what: phrase(`keyword.${status}.name`) }
  );
}

function timesOf(hits: PhraseValue = 1): PhraseValue {
  if (hits === 1) return '';
  return phrase(hits === 2 ? 'say.twice' : 'say.times', { hits });
}

function innerOf({ values }: Phrase): readonly Phrase[] {
  const effect = values?.effect;
  return typeof effect === 'object' ? [effect].flat() : [];
}

function joined(text: Translator, clauses: readonly string[]): string {
  return clauses.reduce((first, second, index) =>
    text.t(index === clauses.length - 1 ? 'say.and' : 'say.then', { first, second }),
  );
}

/** The words with a verb, where a language has them, and otherwise the short ones. */
function spoken(text: Translator, key: string, values: Phrase['values']): string {
  const count = typeof values?.amount === 'number' ? { count: values.amount } : undefined;
  return text.has(`say.${key}`)
    ? text.phrase(phrase(`say.${key}`, { ...count, ...values }))
    : text.phrase(phrase(key, values));
}

function wrapped(text: Translator, outer: Phrase, setting: Setting): string {
  const { key, values } = outer;
  const inner = innerOf(outer);
  const whom = key.startsWith('to.') ? key.slice('to.'.length) : setting.whom;
  // A list of stats is not a list of deeds.
  const effect = inner.every(isStatLine)
    ? inner
    : joined(
        text,
        inner.map((each) => clauseOf(text, each, { ...setting, whom })),
      );
  if (key.startsWith('to.') && typeof effect === 'string') return effect;
  if (key.startsWith('plus.') || key.startsWith('if.')) {
    const rest = spoken(text, key, { ...values, effect: '' }).replace(/^[, ]+|[:, ]+$/g, '');
    return text.t(key.startsWith('if.') ? 'say.provided' : 'say.bonus', { effect, rest });
  }
  return aimed(
    text,
    spoken(text, key, { ...values, effect }),
    inner.every(isStatLine) ? whom : undefined,
  );
}

function aimed(text: Translator, effect: string, whom?: string): string {
  return whom ? text.phrase(phrase(`to.${whom}`, { effect })) : effect;
}

/** A modifier, such as "+10% attack", which needs neither a verb nor a full stop. */
export function isStatLine({ key }: Phrase): boolean {
  return key.startsWith('modifier.');
}

/** The wrappers' keys and the key inside them, less any condition: what two effects must share to add up. */
export function gistOf(effect: Phrase): string {
  const own = effect.key.startsWith('if.') || effect.key.startsWith('op.dodged') ? '' : effect.key;
  return own + innerOf(effect).map(gistOf).join();
}

/** An effect in lower case, with a verb and without a full stop. */
export function clauseOf(text: Translator, effect: Phrase, setting: Setting = {}): string {
  const { key, values } = effect;
  if (WHOLE.test(key)) return text.phrase(effect);
  if (innerOf(effect).length > 0) return wrapped(text, effect, setting);

  const { whom, isMore } = setting;
  const isNamed = whom !== undefined && text.has(`say.whom.${whom}`);
  const giving = givingOf(key);
  if (giving) {
    const times = timesOf(values?.hits);
    const aim = whom === 'self' ? 'self' : isNamed ? 'other' : 'plain';
    const form = isMore && times === '' && aim !== 'self' ? 'more' : aim;
    const said = { ...values, what: giving.what, times, whom: phrase(`say.whom.${whom}`) };
    return aimed(
      text,
      text.phrase(phrase(`say.${giving.verb}.${form}`, said)),
      isNamed ? undefined : whom,
    );
  }
  if (isNamed && whom !== 'self' && text.has(`say.aimed.${key}`)) {
    return text.phrase(phrase(`say.aimed.${key}`, { ...values, whom: phrase(`say.whom.${whom}`) }));
  }
  return aimed(text, spoken(text, key, values), whom);
}

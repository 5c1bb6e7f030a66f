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
  /** The clause before it has said the verb. */
  readonly isAgain?: boolean;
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

function phrasesIn(value: PhraseValue | undefined): readonly Phrase[] {
  return typeof value === 'object' ? [value].flat() : [];
}

function innerOf({ values }: Phrase): readonly Phrase[] {
  return phrasesIn(values?.effect);
}

/** An effect whose own amount is 0, with `amount` in its place. Any other gives nothing. */
function fromNothing(effect: Phrase, amount: PhraseValue): Phrase | undefined {
  const [inner] = innerOf(effect);
  if (!inner)
    return effect.values?.amount === 0
      ? phrase(effect.key, { ...effect.values, amount })
      : undefined;
  const filled = fromNothing(inner, amount);
  return filled && phrase(effect.key, { ...effect.values, effect: filled });
}

function listed(text: Translator, effects: readonly Phrase[], setting: Setting): string {
  const verbs = new Set(effects.map(({ key }) => givingOf(key)?.verb));
  const sharesVerb = verbs.size === 1 && setting.whom === undefined;
  return effects
    .map((each, index) => clauseOf(text, each, { ...setting, isAgain: sharesVerb && index > 0 }))
    .reduce((first, second, index) =>
      text.t(index === effects.length - 1 ? 'say.and' : 'say.then', { first, second }),
    );
}

/** The words with a verb, where a language has them, and otherwise the short ones. */
function spoken(text: Translator, key: string, values: Phrase['values']): string {
  const count = typeof values?.amount === 'number' ? { count: values.amount } : undefined;
  return text.has(`say.${key}`)
    ? text.phrase(phrase(`say.${key}`, { ...count, ...values }))
    : text.phrase(phrase(key, values));
}

/** A wrapper's own words, without its effect or the punctuation that joins the two. */
function restOf(text: Translator, { key, values }: Phrase): string {
  return spoken(text, key, { ...values, effect: '' }).replace(/^[, ]+|[:, ]+$/g, '');
}

/** "4 damage, +2 per mana", or with nothing to add to, "2 damage per mana". */
function withBonus(text: Translator, outer: Phrase, setting: Setting): string {
  const inner = innerOf(outer);
  const each = outer.values?.each ?? 0;
  const rest = restOf(text, outer);
  const alone = inner[0] && fromNothing(inner[0], each);
  if (!alone) return text.t('say.bonus', { effect: listed(text, inner, setting), rest });
  const counted = rest.replace(`+${Number(each)}`, '').trim();
  return text.t('say.each', { effect: clauseOf(text, alone, setting), rest: counted });
}

/** "Every 4th hit", for a moment that is counted. */
function everyNthOf(text: Translator, outer: Phrase, setting: Setting): string | undefined {
  const [first] = innerOf(outer);
  const cooldown = first?.key === 'trigger.cooldown' ? first : undefined;
  const [count] = innerOf(cooldown ?? outer);
  const moment = outer.key.replace(/^on\./, 'say.counted.');
  if (count?.key !== 'trigger.every' || !text.has(moment)) return undefined;
  const every = Number(count.values?.every);
  const form = new Intl.PluralRules(text.language, { type: 'ordinal' }).select(every);
  const nth = phrase(`say.ordinal.${form}`, { every });
  const effect = listed(text, innerOf(count), setting);
  const words = text.t('say.everyNth', { nth, moment: phrase(moment), effect });
  return cooldown ? spoken(text, cooldown.key, { ...cooldown.values, effect: words }) : words;
}

function wrapped(text: Translator, outer: Phrase, setting: Setting): string {
  const { key, values } = outer;
  const inner = innerOf(outer);
  if (key.startsWith('to.'))
    return listed(text, inner, { ...setting, whom: key.slice('to.'.length) });
  if (key.startsWith('plus.')) return withBonus(text, outer, setting);
  const everyNth = key.startsWith('on.') && everyNthOf(text, outer, setting);
  if (everyNth) return everyNth;
  const effect = listed(text, inner, setting);
  if (key.startsWith('if.')) return text.t('say.provided', { effect, rest: restOf(text, outer) });
  const later = phrasesIn(values?.afterwards);
  const afterwards = later.length > 0 ? listed(text, later, {}) : '';
  return spoken(text, key, { ...values, effect, afterwards });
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
  if (!innerOf(effect).every(isStatLine)) return wrapped(text, effect, setting);

  const { whom, isMore, isAgain } = setting;
  const isNamed = whom !== undefined && text.has(`say.whom.${whom}`);
  const giving = givingOf(key);
  if (giving) {
    const times = timesOf(values?.hits);
    const named = whom === 'self' ? 'self' : 'other';
    const aim = isNamed ? named : 'plain';
    const usual = isAgain ? 'again' : aim;
    const form = isMore && times === '' && aim !== 'self' ? 'more' : usual;
    const said = { ...values, what: giving.what, times, whom: phrase(`say.whom.${whom}`) };
    return aimed(
      text,
      text.phrase(phrase(`say.${giving.verb}.${form}`, said)),
      isNamed ? undefined : whom,
    );
  }
  if (isNamed && text.has(`say.aimed.${key}`)) {
    if (whom === 'self') return spoken(text, key, values);
    return text.phrase(phrase(`say.aimed.${key}`, { ...values, whom: phrase(`say.whom.${whom}`) }));
  }
  return aimed(text, spoken(text, key, values), whom);
}

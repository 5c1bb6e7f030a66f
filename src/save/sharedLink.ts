// A link's `road` is `<version>.<base64url of JSON>.<checksum>`. The checksum finds accidents only.
import * as z from 'zod/mini';
import type { SharedRun } from '../replay/sharedRun';
import type { Catalogue } from '../rules/catalogue';
import { DIFFICULTIES } from '../rules/core/difficulty';
import { hashOf } from '../rules/core/hash';
import { find } from '../rules/core/table';
import { checkShape } from './checkShape';
import { typedText } from './fields';
import { calendarDate } from './oaths';

const VERSION = 1;
const CHECKSUM_LENGTH = 8;

/** More than the longest seed and names take, with every oath. */
export const LONGEST_LINK = 2000;

export interface LinkFault {
  readonly cause:
    | 'too_long'
    | 'not_a_link'
    | 'cut_short'
    | 'damaged'
    | 'newer_version'
    | 'wrong_field'
    | 'unknown_race'
    | 'unknown_class'
    | 'unknown_oath'
    | 'future_day';
  /** The field, id or date at fault, as the link gave it. */
  readonly what?: string;
}

export type LinkReading =
  { readonly ok: true; readonly run: SharedRun } | ({ readonly ok: false } & LinkFault);

const words = typedText.check(z.refine((text) => text.trim() !== ''));

const terms = {
  seed: words,
  difficulty: z.enum(DIFFICULTIES),
  oaths: z.array(words).check(z.refine((ids) => new Set(ids).size === ids.length)),
};

const sharedRun: z.ZodMiniType<SharedRun> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('expedition'),
    ...terms,
    party: z.array(z.object({ name: words, race: words, class: words })),
  }),
  z.object({ kind: z.literal('trials'), ...terms, class: words, race: z.optional(words) }),
  z.object({ kind: z.literal('daily'), date: calendarDate }),
]);

function checksumOf(body: string): string {
  return hashOf(body).slice(-CHECKSUM_LENGTH);
}

/** Fields go by their place and not their name, which keeps a link short enough to paste. */
function pack(run: SharedRun): unknown[] {
  if (run.kind === 'daily') return [run.kind, run.date];
  const shared = [run.kind, run.seed, run.difficulty, run.oaths];
  if (run.kind === 'trials') return [...shared, run.class, ...(run.race ? [run.race] : [])];
  return [...shared, run.party.map((hero) => [hero.name, hero.race, hero.class])];
}

function unpackHero(hero: unknown): unknown {
  return Array.isArray(hero) ? { name: hero[0], race: hero[1], class: hero[2] } : hero;
}

/** Every field that some kind of link has there. The schema keeps those of its own kind. */
function unpack([kind, first, difficulty, oaths, who, race]: readonly unknown[]): object {
  const party = Array.isArray(who) ? who.map(unpackHero) : who;
  return { kind, date: first, seed: first, difficulty, oaths, class: who, race, party };
}

export function writeLink(run: SharedRun): string {
  const bytes = new TextEncoder().encode(JSON.stringify(pack(run)));
  const base64 = btoa(String.fromCharCode(...bytes));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${VERSION}.${body}.${checksumOf(body)}`;
}

function decodeBody(body: string): unknown {
  try {
    const binary = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

function contentFaultOf(catalogue: Catalogue, run: SharedRun, today: string): LinkFault | null {
  // Otherwise a day's road could be practised before its first try.
  if (run.kind === 'daily')
    return run.date > today ? { cause: 'future_day', what: run.date } : null;

  const oath = run.oaths.find((id) => !find(catalogue.oaths, id)?.terms[run.kind]);
  if (oath) return { cause: 'unknown_oath', what: oath };
  const heroes = run.kind === 'trials' ? [run] : run.party;
  const stranger = heroes.find((hero) => !find(catalogue.classes, hero.class));
  if (stranger) return { cause: 'unknown_class', what: stranger.class };

  const foreigner = heroes.find(({ race }) => race !== undefined && !find(catalogue.races, race));
  if (foreigner) return { cause: 'unknown_race', what: foreigner.race ?? '' };
  if (run.kind === 'trials') return null;

  const isWhole = run.party.length === catalogue.expeditionTuning.party.length;
  return isWhole ? null : { cause: 'wrong_field', what: 'party' };
}

/** The run in a link, which anyone may have written, or what is wrong with it. */
export function readLink(catalogue: Catalogue, text: string, today: string): LinkReading {
  if (text.length > LONGEST_LINK) return { ok: false, cause: 'too_long' };
  // A full stop or a bracket is easily pasted along with it.
  const parts = /^(\d*)(?:\.([\w-]*)(?:\.(\w*))?)?[.,)\s]*$/.exec(text);
  if (!parts) return { ok: false, cause: 'not_a_link' };
  const [, version, body = '', checksum = ''] = parts;
  if (checksum.length < CHECKSUM_LENGTH) return { ok: false, cause: 'cut_short' };
  if (Number(version) > VERSION) return { ok: false, cause: 'newer_version' };

  const isIntact = Number(version) === VERSION && checksum === checksumOf(body);
  const json = isIntact ? decodeBody(body) : undefined;
  if (!Array.isArray(json)) return { ok: false, cause: 'damaged' };
  const checked = checkShape(sharedRun, unpack(json));
  if (!checked.ok) return { ok: false, cause: 'wrong_field', what: checked.field };
  const fault = contentFaultOf(catalogue, checked.value, today);
  return fault ? { ok: false, ...fault } : { ok: true, run: checked.value };
}

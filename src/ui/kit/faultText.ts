import { JSON_LIMITS } from '../../save/jsonText';
import type { Fault } from '../../save/slot';
import type { Translator } from '../../text/translator';

/** Why a stored record cannot be read, as a sentence. */
export function faultText({ t }: Translator, { cause, ...details }: Fault): string {
  return t(`saves.cause.${cause}`, { ...JSON_LIMITS, ...details });
}

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { heroPortrait } from '../../../art/heroes/heroFigure';
import { ICONS } from '../../../art/icons/icons';
import type { Drawing } from '../../../art/kit/drawing';
import { moduleIcon } from '../../../art/wagon/moduleArt';
import type { ChoiceTerms } from '../../../rules/expedition/eventScenes';
import { heroOf } from '../../../rules/expedition/party';
import type { Expedition } from '../../../rules/expedition/state';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { Price } from '../../kit/Price';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { inTurn } from '../common/dealt';
import { duelTermsOf, notesOf, openerWordsOf, refusalWordsOf } from './eventWording';

const CONDITIONS = 'text-[17px] leading-5 text-[#5b2a9a] compact:text-xs compact:leading-3.75';

function Odds({ outcomes, duel }: Pick<ChoiceTerms, 'outcomes' | 'duel'>): ReactElement {
  const { t, phrase } = useText();
  return (
    <span className="grid gap-1 text-[17px] leading-5 compact:gap-0.5 compact:text-xs compact:leading-3.75 compact:tall:text-sm compact:tall:leading-4.5">
      {outcomes.map(({ id, chance, effects }, place) => (
        <span key={id} className="flex items-start gap-2">
          {outcomes.length > 1 && (
            <span className="w-12 flex-none rounded-md bg-well text-center text-gold compact:w-9">
              {duel
                ? t(`eventEffects.duel.${place === 0 ? 'won' : 'lost'}`)
                : t('run.event.chance', { chance })}{' '}
            </span>
          )}
          <span className="flex flex-wrap gap-x-4 compact:gap-x-2">
            {effects.map(({ text, isLoss }, index) => (
              <span key={index} className={isLoss ? 'text-loss' : 'text-gain'}>
                {phrase(text)}{' '}
              </span>
            ))}
            {effects.length === 0 && <span className="text-faded">{t('run.event.nothing')}</span>}
          </span>
        </span>
      ))}
    </span>
  );
}

/** Tells a duel, a favour, a gamble, a purchase, a sacrifice and a safe choice apart at a glance. */
function emblemOf(run: Expedition, { cost, outcomes, duel, keys, openers }: ChoiceTerms): Drawing {
  const [opener] = openers;
  if (opener?.heroId) return heroPortrait(heroOf(run, opener.heroId), 'face');
  if (opener) return moduleIcon({ module_id: opener.key.id, level: 1 });
  if (keys) return ICONS.lock;
  if (duel) return ICONS.swords;
  if (outcomes.length > 1) return ICONS.dice;
  if (cost > 0) return ICONS.coin;
  const hurts = outcomes.some(({ effects }) => effects.some((effect) => effect.isLoss));
  return hurts ? ICONS.warning : ICONS.shield;
}

interface OptionProps {
  run: Expedition;
  words: string;
  terms: ChoiceTerms;
  turn: number;
  isChosen: boolean;
  /** A fourth option leaves no room for the odds of those that are refused. */
  isCrowded: boolean;
  onChoose: () => void;
}

export function EventOption({
  run,
  words,
  terms,
  turn,
  isChosen,
  isCrowded,
  onChoose,
}: OptionProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { cost, refusal, outcomes, duel } = terms;
  const opener = openerWordsOf(text, run, terms);
  const notes = notesOf(catalogue, text, run, terms).map(([term, note]) => (
    <p key={term}>
      <span className="text-loss">{term}</span> {note}
    </p>
  ));
  const option = (
    <Pressable
      aria-pressed={isChosen}
      disabled={refusal !== null}
      onClick={onChoose}
      style={inTurn(turn)}
      className={clsx(
        'paper dealt flex items-center gap-4 px-4 pt-2 pb-3 text-left compact:gap-2 compact:px-2 compact:pt-1 compact:pb-2',
        isChosen && 'bg-[#fff0a8]! outline-5 outline-gold compact:outline-3',
      )}
    >
      <span
        className={clsx(
          'rays p-2.5 compact:p-1',
          isChosen ? '[--rays:#e8a21f]' : '[--rays:#8a46d6]',
        )}
      >
        <Art
          drawing={emblemOf(run, terms)}
          size={60}
          className="rounded-lg object-contain compact:size-8!"
        />
      </span>
      <span className="grid flex-1 gap-1 compact:gap-0.5">
        <span className="flex items-center justify-between gap-3 text-2xl leading-7 text-ink compact:text-[15px] compact:leading-4.5 compact:tall:text-lg">
          {words} {cost > 0 && <Price amount={-cost} affordable={refusal !== 'notEnoughGold'} />}
        </span>
        {opener && <span className={CONDITIONS}>{opener} </span>}
        {duel && <span className={CONDITIONS}>{duelTermsOf(catalogue, text, duel)} </span>}
        {!(refusal && isCrowded) && <Odds outcomes={outcomes} duel={duel} />}
        {refusal && <span className="text-ink compact:text-xs">{refusalWordsOf(text, terms)}</span>}
      </span>
    </Pressable>
  );
  if (notes.length === 0) return option;
  return (
    <Tooltip content={notes} side="left">
      {option}
    </Tooltip>
  );
}

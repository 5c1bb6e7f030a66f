import { sumOf } from '../../rules/core/numbers';
import { changesIn } from '../../rules/effects/ruleChanges';
import { roadsOf } from '../../rules/expedition/endless/crossroads';
import type { HardshipDef } from '../../rules/expedition/endless/definitions';
import { required } from '../../rules/expedition/position';
import { worthOfEffect } from './eventWorth';
import type { Outlook } from './worth';

const HARM = { mutation: 0.4, rule: 0.25, foePercent: 0.02, ownPercent: 0.005 };

function harmOf({ mutation, foes = {}, perks = {} }: HardshipDef): number {
  return (
    (mutation ? HARM.mutation : 0) +
    HARM.rule * changesIn(perks.rules).length +
    HARM.foePercent * sumOf(Object.values(foes), Math.abs) +
    HARM.ownPercent * sumOf(Object.values(perks.modifiers ?? {}), Math.abs)
  );
}

export function worthOfRoad(outlook: Outlook, road: number): number {
  const { gifts, hardship } = required(
    roadsOf(outlook.catalogue, outlook.expedition)[road],
    'road',
  );
  return sumOf(gifts, (gift) => worthOfEffect(outlook, gift)) - harmOf(hardship);
}

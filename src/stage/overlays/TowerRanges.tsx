import type { ReactElement } from 'react';
import { Circle } from 'react-konva';
import { PALETTE } from '../../art/kit/palette';
import { pixelOf, type Pixel } from '../../play/battle/camera';
import type { ControlState } from '../../play/battle/controls';
import type { BattleSession } from '../../play/battle/session';
import { towerAt } from '../../rules/battle/actors/towers';
import type { Battle } from '../../rules/battle/battle';
import { towerRangeOf } from '../../rules/battle/combat/targeting';
import type { Tower } from '../../rules/battle/units';
import { centreOf } from '../../rules/core/geometry';
import { lookup } from '../../rules/core/table';
import { useFieldValue } from '../useFieldValue';

type Range = Pixel & { readonly radius: number };

function rangeOn(battle: Battle, slot: number, towerId: string, tower?: Tower): Range | null {
  const tile = battle.map.slots[slot];
  const radius = towerRangeOf(battle, lookup(battle.catalogue.towers, towerId), tower);
  return tile ? { ...pixelOf(centreOf(tile)), radius } : null;
}

function presentRange(battle: Battle, { selection, aim }: ControlState): Range | null {
  const chosen = aim?.kind === 'rally' ? aim : selection;
  const tower = chosen && 'slot' in chosen ? towerAt(battle, chosen.slot) : undefined;
  return tower ? rangeOn(battle, tower.slot, tower.defId, tower) : null;
}

function previewedRange(battle: Battle, { towerPreview }: ControlState): Range | null {
  return towerPreview && rangeOn(battle, towerPreview.slot, towerPreview.towerId);
}

/** The selected tower's range, and that of the one that the player is thinking of buying. */
export function TowerRanges({ session }: { session: BattleSession }): ReactElement {
  const present = useFieldValue(session, presentRange);
  const previewed = useFieldValue(session, previewedRange);
  return (
    <>
      {present && <Circle {...present} fill="#2f9fff30" stroke="#3d9bf0" strokeWidth={2} />}
      {previewed && (
        <Circle
          {...previewed}
          fill="#fff07a30"
          stroke={PALETTE.gold}
          strokeWidth={2.5}
          dash={[10, 6]}
        />
      )}
    </>
  );
}

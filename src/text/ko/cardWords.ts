import type * as english from '../en/cardWords';
import type { Translation } from '../translation';

export const cardWord: Translation<typeof english.cardWord> = {
  exhaust: '소멸',
  retain: '보존',
  innate: '선천',
  unplayable: '사용 불가',
  whenDrawn: '이 카드를 뽑으면 {{effect}}',
  whenDiscarded: '이 카드를 버리면 {{effect}}',
  whenHeld: '손에 든 채 턴이 끝나면 {{effect}}',
  byPartner: '짝꿍: {{effect}}',
  join: '짝꿍이 뛰어듭니다',
  loseEnergy: '에너지를 {{amount}} 잃습니다',
  hitsPer: {
    energySpent: '{{effect}}',
    cardsDiscarded: '이번 턴에 버린 카드마다 {{effect}}',
    cardsMoved: '그 카드마다 {{effect}}',
    cardsInHand: '손에 남은 카드마다 {{effect}}',
    cardsPlayed: '이번 턴에 낸 카드마다 {{effect}}',
  },
  now: { energySpent: '{{effect}} (X = {{hits}})' },
  make_other: '{{pile}}에 {{name, 을/를}} {{count}}장 넣습니다',
  makeCopy_other: '{{pile}}에 이 카드의 복사본을 {{count}}장 넣습니다',
  pile: { hand: '손패', draw: '뽑을 카드', discard: '버린 카드', exhausted: '소멸한 카드' },
  sort: {
    any_other: '카드',
    attack_other: '공격 카드',
    skill_other: '스킬 카드',
    burden_other: '상처나 저주',
  },
  pick: {
    chosen: '{{sort}} {{number}}장',
    random: '무작위 {{sort}} {{number}}장',
    all: '모든 {{sort}}',
  },
  fromHand: {
    fetch: '{{cards, 을/를}} 간직합니다',
    discard: '{{cards, 을/를}} 버립니다',
    exhaust: '{{cards, 을/를}} 소멸시킵니다',
    copy: '손에 든 {{cards, 을/를}} 복사합니다',
    top: '{{cards, 을/를}} 뽑을 카드 맨 위에 놓습니다',
  },
  fromPile: {
    fetch: '{{pile}}에서 {{cards, 을/를}} 가져옵니다',
    discard: '{{pile}}에서 {{cards, 을/를}} 버립니다',
    exhaust: '{{pile}}에서 {{cards, 을/를}} 소멸시킵니다',
    copy: '{{pile}}에서 {{cards, 을/를}} 복사합니다',
    top: '{{pile}}에서 {{cards, 을/를}} 뽑을 카드 맨 위에 놓습니다',
  },
  free: '{{effect}}. 한 번은 비용 없이 냅니다',
  afterwards: '{{effect}}. 그런 다음 {{afterwards}}',
  grow: {
    damage: '이번 전투 동안 이 카드의 피해가 {{amount}} 늘어납니다',
    block: '이번 전투 동안 이 카드의 방어가 {{amount}} 늘어납니다',
    heal: '이번 전투 동안 이 카드의 회복이 {{amount}} 늘어납니다',
    poison: '이번 전투 동안 이 카드의 독이 {{amount}} 늘어납니다',
  },
};

export const cardKeyword: Translation<typeof english.cardKeyword> = {
  exhaust: { name: '소멸', description: '소멸한 카드는 이번 전투에 다시 나오지 않습니다.' },
  retain: {
    name: '보존',
    description:
      '턴이 끝나도 손에 남습니다. 전장에서는 한 턴을 기다린 내 카드의 비용이 1 줄어듭니다.',
  },
  innate: { name: '선천', description: '전투를 시작할 때 항상 손에 들어옵니다.' },
  unplayable: { name: '사용 불가', description: '턴이 끝날 때까지 손의 한 자리를 차지합니다.' },
  costsX: { name: 'X', description: '에너지를 모두 씁니다. 쓴 만큼이 X입니다.' },
  discard: {
    name: '버리기',
    description:
      '카드의 효과로 버리거나 전장에서 직접 버리는 것입니다. 턴이 끝나서 떠나는 카드는 세지 않습니다.',
  },
  made: {
    name: '만든 카드',
    description:
      '이번 전투에만 남습니다. 손이 가득 차면 뽑을 카드 맨 위에서 기다립니다. 한 턴에 {{most}}장까지 만들거나 되찾을 수 있습니다.',
  },
  duo: {
    name: '합동기',
    description:
      '두 히어로가 모두 서 있어야 하며, 각자의 위력으로 제 몫을 합니다. 결투에서는 짝꿍이 장외에서 거들고, 전장이 필요한 효과는 빠집니다.',
  },
};

export const cardTable: Translation<typeof english.cardTable> = {
  exhausted: '소멸한 카드',
  ask: {
    fetch: '가져올 카드',
    discard: '버릴 카드',
    exhaust: '소멸시킬 카드',
    copy: '복사할 카드',
    top: '다음에 뽑을 카드',
  },
  from: '{{pile}}에서 고르세요.',
  free: '한 번은 비용 없이 낼 수 있습니다.',
  left: '{{left}}장 더 고릅니다.',
  look: '전황 보기',
  back: '카드 고르기',
  partnerDown: '짝꿍 쓰러짐',
  news: {
    made: { hand: '손으로', draw: '뽑을 카드로', discard: '버린 카드로' },
    fetched: { hand: '손으로', draw: '뽑을 카드 맨 위로' },
    discarded: '버림',
    exhausted: '소멸',
    retained: '보존',
    bitten: '발동!',
  },
};

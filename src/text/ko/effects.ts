import type * as english from '../en/effects';
import type { Translation } from '../translation';

export const op: Translation<typeof english.op> = {
  attack: '피해 {{amount}}',
  attackRepeated: '피해 {{amount}} x{{hits}}',
  damage: {
    true: '고정 피해 {{amount}}',
    physical: '물리 피해 {{amount}}',
    artillery: '폭발 피해 {{amount}}',
    magic: '마법 피해 {{amount}}',
  },
  block: '방어 {{amount}}',
  heal: '회복 {{amount}}',
  status: {
    poison: '독 {{amount}}',
    weak: '약화 {{amount}}',
    vulnerable: '취약 {{amount}}',
    strength: '괴력 +{{amount}}',
    thorns: '가시 {{amount}}',
    dodge: '회피 {{amount}}',
    focus: '집중 {{amount}}',
    burn: '화상 {{amount}}',
    frost: '서리 {{amount}}',
    frozen: '빙결 {{amount}}',
    mending: '재생 {{amount}}',
    zeal: '열성 {{amount}}',
  },
  cleanse: '해로운 상태 모두 제거',
  double: { theirs: '대상의 {{status}} 두 배', own: '내 {{status}} 두 배' },
  detonate: '{{status}} 모두 터뜨려 1당 고정 피해 {{each}}',
  spread: { duel: '대상의 {{status}} 모든 적에게 전파', field: '대상의 {{status}} 주변에 전파' },
  quicken: { once: '독 즉시 발동', many: '독 즉시 {{times}}번 발동' },
  rob: '대상의 방어와 괴력 빼앗기',
  dodged: { all: '{{effect}} (회피됨)', some: '{{effect}} ({{dodged}}회 회피됨)' },
  fewer: {
    some: {
      room: '{{effect}} (손에 {{drawn}}장만 들어감)',
      left: '{{effect}} ({{drawn}}장만 남음)',
    },
    none: { room: '{{effect}} (손이 가득 참)', left: '{{effect}} (남은 카드 없음)' },
  },
  draw: '카드 {{amount}}장 뽑기',
  energy: '에너지 +{{amount}}',
  power: '{{effect}}',
};

export const to: Translation<typeof english.to> = {
  self: '자신에게 {{effect}}',
  ally: '아군에게 {{effect}}',
  allies: '모든 아군에게 {{effect}}',
  target: '대상에게 {{effect}}',
  aoe: '모든 적에게 {{effect}}',
  foesInRange: '사거리 안의 적에게 {{effect}}',
  randomFoeInRange: '사거리 안의 무작위 적에게 {{effect}}',
  nearbyFoes: '주변 적에게 {{effect}}',
  nearbyAllies: '주변 아군에게 {{effect}}',
  splash: '범위 안의 적에게 {{effect}}',
  randomFoe: '무작위 적에게 {{effect}}',
  ground: '지정한 곳에 {{effect}}',
};

export const conditions: Translation<typeof english.conditions> = {
  hasTarget: '대상이 있으면 {{effect}}',
  targetPoisoned: '대상이 중독 상태면 {{effect}}',
  targetBurning: '대상이 화상 상태면 {{effect}}',
  targetFrozen: '대상이 빙결 상태면 {{effect}}',
  targetWeak: '대상이 약화 상태면 {{effect}}',
  targetVulnerable: '대상이 취약 상태면 {{effect}}',
  targetWounded: '대상이 부상 상태면 {{effect}}',
  targetDead: '처치하면 {{effect}}',
  targetBoss: '대상이 보스면 {{effect}}',
  selfBlocking: '방어가 있으면 {{effect}}',
  selfWounded: '부상 상태면 {{effect}}',
  selfInStance: '태세 중이면 {{effect}}',
  firstCard: '턴의 첫 카드면 {{effect}}',
  attackCard: '공격 카드면 {{effect}}',
  skillCard: '스킬 카드면 {{effect}}',
  tacticCard: '전술 카드면 {{effect}}',
};

export const plus: Translation<typeof english.plus> = {
  ownBlock: '{{effect}}, 내 방어 1당 +{{each}}',
  targetPoison: '{{effect}}, 대상의 독 1당 +{{each}}',
  targetBurn: '{{effect}}, 대상의 화상 1당 +{{each}}',
  ownDodge: '{{effect}}, 내 회피 1당 +{{each}}',
  cardsPlayed: '{{effect}}, 이번 턴에 낸 카드마다 +{{each}}',
  cardsInHand: '{{effect}}, 손에 남은 카드마다 +{{each}}',
  foes: '{{effect}}, 적 하나마다 +{{each}}',
  foesInRange: '{{effect}}, 사거리 안의 적마다 +{{each}}',
};

export const grows: Translation<typeof english.grows> = {
  ownBlock: '{{effect}} (방어만큼 증가)',
  targetPoison: '{{effect}} (독이 많을수록 증가)',
  targetBurn: '{{effect}} (화상이 많을수록 증가)',
  ownDodge: '{{effect}} (회피가 많을수록 증가)',
  cardsPlayed: '{{effect}} (낸 카드마다 증가)',
  cardsInHand: '{{effect}} (손의 카드마다 증가)',
  foes: '{{effect}} (적이 많을수록 증가)',
  foesInRange: '{{effect}} (사거리 안의 적마다 증가)',
};

export const on: Translation<typeof english.on> = {
  fightStart: '전투 시작 시 {{effect}}',
  turnStart: '턴 시작 시 {{effect}}',
  cardPlayed: '카드를 낼 때 {{effect}}',
  firstCard: '턴의 첫 카드를 낼 때 {{effect}}',
  attackCard: '공격 카드를 낼 때 {{effect}}',
  skillCard: '스킬 카드를 낼 때 {{effect}}',
  tacticCard: '전술 카드를 낼 때 {{effect}}',
  hit: '적중 시 {{effect}}',
  crit: '치명타 시 {{effect}}',
  dodge: '회피 시 {{effect}}',
  freeze: '적을 얼리면 {{effect}}',
  kill: '처치 시 {{effect}}',
  hurt: '피격 시 {{effect}}',
  death: '쓰러질 때 {{effect}}',
  waveStart: '웨이브 시작 시 {{effect}}',
  waveEnd: '웨이브 종료 시 {{effect}}',
  earlyCall: '웨이브 조기 호출 시 {{effect}}',
  levelUp: '레벨 업 시 {{effect}}',
  arrive: '도착 시 {{effect}}',
  wagonHurt: '수레 피격 시 {{effect}}',
  towerBuilt: '부지마다 첫 타워 건설 시 {{effect}}',
  towerHit: '타워 적중 시 {{effect}}',
  towerKill: '타워가 처치하면 {{effect}}',
};

export const trigger: Translation<typeof english.trigger> = {
  chance: '{{chance}}% 확률로 {{effect}}',
  turns: '{{every}}턴마다 {{effect}}',
  timed: '{{seconds}}초마다 {{effect}}',
  every: '{{every}}번마다 {{effect}}',
  cooldown: '{{effect}} ({{seconds}}초에 한 번)',
};

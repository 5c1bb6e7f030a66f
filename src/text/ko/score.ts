import type { score as english } from '../en/score';
import type { Translation } from '../translation';

export const score: Translation<typeof english> = {
  title: '점수',
  points: '{{points, number}}',
  total: '합계',
  nothing: '얻은 점수가 없습니다. 길은 어디 가지 않습니다.',
  newBest: '최고 기록!',
  isBest: '최고 점수',
  unrecorded: '기록 안 됨',
  featEarned: '업적 달성: {{feat}}',
  best: '최고 기록: {{points, number}}',
  toBeat: '넘어야 할 점수: {{points, number}}',
  against: {
    ahead: '링크의 {{target, number}}점을 {{gap, number}}점 차로 넘었습니다. 꼭 알려 주세요.',
    level: '링크의 {{target, number}}점과 정확히 같습니다. 아무도 믿지 않을 겁니다.',
    behind:
      '링크의 {{target, number}}점에 {{gap, number}}점 모자랍니다. 굳이 알릴 필요는 없습니다.',
  },
  newFeats_other: '새 업적 {{count}}개',
  item: {
    battles: '이긴 전투',
    bosses: '쓰러뜨린 보스',
    slain: '처치한 적',
    levels: '올린 레벨',
    traits: '얻은 특성',
    relics: '찾은 유물',
    gold: '남겨 온 골드',
    wagon: '남은 수레 체력(%)',
    standing: '서 있는 히어로',
    duels: '이긴 결투',
    turnsSpared: '아낀 턴',
    health: '남은 체력',
    waves: '막아 낸 웨이브',
    earlyCalls: '일찍 부른 웨이브',
    lives: '남은 라이프',
    stars: '별',
    depth: '왕좌 너머에서 마친 장',
    victory: '승리',
  },
  multiplier: {
    difficulty: '난이도',
    rank: '맹세',
  },
};

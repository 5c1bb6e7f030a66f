import type { report as english } from '../en/report';
import type { Translation } from '../translation';

export const report: Translation<typeof english> = {
  title: '전투 보고서',
  pages: { map: '전장', waves: '웨이브', combat: '피해와 타워' },
  heatmap: '적이 쓰러진 곳',
  heatmapKey: '원이 클수록 많이 쓰러진 곳입니다. 한곳에서 최대 {{most}}마리.',
  noKills: '쓰러뜨린 적이 없습니다.',
  slain: '처치한 적',
  leaked: '놓친 적',
  lost: { wagon: '잃은 수레 체력', lives: '잃은 라이프' },
  earned: '얻은 골드',
  spent: '쓴 골드',
  unspent: '웨이브 시작 때 골드',
  clearTime: '걸린 시간(초)',
  calledEarly: '조기 호출',
  time: '전투 시간',
  wave: '웨이브 {{number}}',
  uncleared: '막지 못함',
  noWaves: '시작한 웨이브가 없습니다.',
  towers: '지은 타워',
  sold: '{{built}} (판매 {{sold}})',
  noTowers: '지은 타워가 없습니다.',
  leaks: '방어선을 뚫은 적',
  noLeaks: '한 마리도 놓치지 않았습니다!',
  skills: '사용한 스킬과 주문',
};

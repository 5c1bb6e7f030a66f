import type * as english from '../en/showdown';
import type { Translation } from '../translation';

export const showdown: Translation<typeof english.showdown> = {
  title: '맞대결!',
  guard: {
    name: '가드',
    reeling: '휘청!',
    broken: '가드 붕괴!',
    help: '피해를 주면 깎이고, 카드의 피해는 {{cardWear}}배로 칩니다. 단계마다 한 번 깨지며, 보스가 휘청이는 동안 히어로가 도전할 수 있습니다. 도전은 각자 전투당 한 번입니다. 이기면 힘·민첩·지능이 {{glory}}씩 영구히 오르고, 지면 기절합니다.',
  },
  challenge: '{{name}}, 도전!',
  onTheWay: '{{name}} 돌진 중…',
  timeLeft: '도전할 수 있는 시간',
  versus: '{{hero}} 대 {{boss}}',
  turn: '{{turn}} / {{turns}}턴',
  goal: '준 피해',
  toBreak: '격파 {{dealt}} / {{goal}}',
  plan: '보스의 행동',
  next: '다음: {{name}}',
  later: '{{turn}}. {{name}}',
  perCard: '카드당 +{{amount}}',
  flail: '허우적',
  stakes: '이기면 권능 하나를 부수고 체력을 {{prize}}% 깎으며, 힘·민첩·지능을 {{glory}}씩 얻습니다',
  toParry: '방어 {{block}} 더 쌓으면 받아치기',
  parryDoes: '반격: {{effect}}',
  parryReady: '받아치기 준비 완료!',
  parried: '받아치기!',
  won: { title: '격파!', text: '{{boss, 이/가}} 체력의 {{prize}}%를 잃습니다.' },
  glory: '{{hero}}의 힘·민첩·지능이 원정 내내 {{glory}}씩 오릅니다.',
  lost: {
    title: '역부족!',
    text: '{{hero, 이/가}} {{seconds}}초 동안 기절합니다. 창피함은 더 오래갑니다.',
  },
  fallen: { title: '쓰러졌다!', text: '{{hero, 이/가}} 일어나지 못합니다.' },
  choose: '영영 부술 권능을 고르세요.',
  back: '전장으로',
};

import type * as english from '../en/escort';
import type { Translation } from '../translation';

export const escort: Translation<typeof english.escort> = {
  road: '야영지로 가는 길',
  help: '수레의 원 안에 있는 히어로는 수레를 따라 걷습니다. 더 멀리 보낸 히어로는 수레가 지나갈 때까지 그 자리를 지킵니다. 뒤쫓아 오는 추격대는 따라잡을 때마다 공격합니다.',
  ready: '원 안의 히어로는 수레와 함께 걷습니다',
  working: '작업하는 동안 적을 막으세요',
  roll: '수레를 계속 굴리세요',
  ahead: {
    barricade: '앞에 방책: 히어로를 보내 부수세요',
    bridge: '앞에 부서진 다리: 히어로를 보내 고치세요',
    gate: '앞에 관문: 히어로를 도르래로 보내세요',
    ambush: '앞쪽 덤불이 이쪽을 쳐다봅니다',
  },
  halt: {
    barricade: '방책을 부수세요',
    bridge: '히어로를 다리 위에 세워 고치세요',
    gate: '히어로를 도르래 옆에 세워 관문을 여세요',
    ambush: '복병을 물리치세요',
    touched: '수레에 붙은 적을 떼어 내세요',
    alone: '히어로를 수레의 원 안으로 데려오세요',
  },
  stop: {
    barricade: '방책',
    bridge: '부서진 다리',
    gate: '관문',
    ambush: '매복',
    open: '통과 가능',
    camp: '야영지',
  },
  sign: {
    winch: '여기 서서 관문 열기',
    winchBusy: '감는 중…',
    mending: '여기 서서 다리 고치기',
    mendingBusy: '고치는 중…',
    hindered: '적이 너무 가깝다!',
    halt: {
      barricade: '방책이다!',
      bridge: '다리가 끊겼다!',
      gate: '관문이 닫혔다!',
      ambush: '매복이다!',
      touched: '좀 떼어 줘!',
      alone: '아무도 없어?',
    },
  },
  opened: {
    barricade: '방책 돌파!',
    bridge: '수리 완료!',
    gate: '관문 개방!',
    ambush: '복병 격퇴!',
  },
  caught: {
    barricade: '방책을 부수지 못해 추격대에게 따라잡혔습니다.',
    bridge: '다리를 고치지 못해 추격대에게 따라잡혔습니다.',
    gate: '관문을 열지 못해 추격대에게 따라잡혔습니다.',
    ambush: '복병에게 길이 막혀 추격대에게 따라잡혔습니다.',
  },
  horde: {
    name: '추격대',
    near: '추격대까지 {{seconds}}초',
    here: '추격대가 따라잡았다!',
  },
};

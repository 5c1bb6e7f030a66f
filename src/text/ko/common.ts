import type { common as english } from '../en/common';
import type { Translation } from '../translation';

export const common: Translation<typeof english> = {
  back: '뒤로',
  cancel: '취소',
  close: '닫기',
  confirm: '확인',
  gold: '골드',
  unloaded: {
    body: '게임의 일부를 내려받지 못했습니다. 연결을 확인하세요.',
    retry: '다시 시도',
  },
  turn: {
    ask: '창을 더 넓혀 주세요',
    askByTouch: '휴대폰을 가로로 돌려 주세요',
    waiting: '길은 옆으로 뻗어 있습니다. 돌아올 때까지 아무것도 움직이지 않습니다.',
  },
  crash: {
    title: '수레 바퀴가 빠졌습니다',
    body: '문제가 생겨 게임이 멈췄습니다. 새로고침하면 마지막 저장 지점부터 이어집니다.',
    reload: '새로고침',
    download: '저장 파일 받기',
  },
};

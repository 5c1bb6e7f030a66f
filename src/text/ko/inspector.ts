import type { inspector as english } from '../en/inspector';
import type { Translation } from '../translation';

export const inspector: Translation<typeof english> = {
  title: '상태 차트',
  collapse: '접기',
  expand: '상태 차트 펼치기',
  stately: 'Stately에서 열기',
  fit: '맞춤',
  active: '현재 상태',
  savePoint: '저장 지점',
  events: '최근 이벤트',
  enlarge: '크게',
  dock: '게임으로',
  zoomIn: '확대',
  zoomOut: '축소',
  view: '차트. 끌거나 방향키로 이동하고, 스크롤하거나 +, - 키로 확대·축소합니다.',
  machines: '실행 중인 머신',
  anyState: '모든 상태에서',
  kind: {
    received: '수신',
    emitted: '발행',
    stored: '저장됨',
    erased: '삭제됨',
    not_stored: '저장 실패',
    not_erased: '삭제 실패',
  },
};

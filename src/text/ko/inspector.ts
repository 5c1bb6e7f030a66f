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
  kind: { received: '수신', emitted: '발행', saved: '저장' },
};

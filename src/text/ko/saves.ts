import type { saves as english } from '../en/saves';
import type { Translation } from '../translation';

export const saves: Translation<typeof english> = {
  cannotSave:
    '저장할 수 없습니다. 브라우저 저장 공간이 가득 찼거나 차단되었습니다. 게임은 계속할 수 있습니다.',
  store: {
    run: '원정 기록',
    journal: '진행 중인 전투',
    frontier: '변경 방어 기록',
    frontierJournal: '진행 중인 변경 방어 전투',
    trials: '시련 기록',
    trialsDuel: '진행 중인 시련 결투',
    jobDuel: '진행 중인 전직 결투',
    hints: '도움말 기록',
    settings: '설정',
  },
  unreadable: '{{store, 을/를}} 읽을 수 없습니다.',
  cause: {
    not_json: '데이터가 중간에 끊겼거나 JSON 형식이 아닙니다.',
    wrong_shape: '“{{field}}” 항목이 없거나 잘못되었습니다.',
    newer_version: '더 새로운 버전의 게임에서 저장되었습니다(형식 {{version}}).',
  },
  kept: '데이터는 덮어쓰지 않고 그대로 보관합니다.',
  download: '내려받기',
  setAside: '따로 보관',
  restore: '이전 저장 사용',
};

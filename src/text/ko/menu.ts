import type { menu as english } from '../en/menu';
import type { Translation } from '../translation';

export const menu: Translation<typeof english> = {
  title: '용사는 만들어진다',
  logoTop: '용사는',
  logoBottom: '만들어진다',
  tagline: '용사는 태어나는 것이 아니라 만들어진다.',
  newExpedition: '새 원정',
  continue: '이어하기',
  frontier: '변경 방어',
  trials: '시련',
  hall: '전당',
  replays: '리플레이',
  codex: '도감',
  settings: '설정',
  credits: '크레딧',
  daily: {
    title: '오늘의 길',
    fresh: '새 길이 열림',
    going: '진행 중',
    tried: '오늘 도전함',
    won: '승리: {{score, number}}점',
    lost: '패배: {{score, number}}점',
  },
  hint: {
    daily: 'UTC 자정까지 모두가 같은 길을 걷습니다. 첫 도전만 기록됩니다.',
    newExpedition: '수레를 지키며 세 땅을 지나 마왕을 쓰러뜨리세요.',
    lastResult: '지난 원정의 결과입니다. 오늘의 길 결과는 따로 남습니다.',
    frontier: '타워와 히어로, 두 가지 주문으로 길목을 지키세요.',
    trials: '턴제 카드 결투를 차례로 이겨 내세요.',
  },
  lastResult: '지난 결과',
  lastRun: {
    expedition: {
      won: '지난번: 마왕을 쓰러뜨렸습니다',
      lost: '지난번: {{count}}장에서 쓰러졌습니다',
      endless: '지난번: {{count}}장까지 걸었습니다',
    },
    frontier: {
      won: '지난번: 방어선을 지켰습니다',
      lost: '지난번: 방어선이 뚫렸습니다',
      endless: '지난번: {{count}}웨이브까지 버텼습니다',
    },
    trials: { won: '지난번: 시련의 정상에 올랐습니다', lost: '지난번: 시련에서 미끄러졌습니다' },
    board: {
      expedition: '원정',
      daily: '오늘의 길',
      endless: '끝없는 길',
      frontier: '변경 방어',
      trials: '시련',
    },
    score: '{{board}}: {{score, number}}점. 최고 기록은 {{best, number}}점입니다.',
    newBest: '{{board}}: {{score, number}}점, 최고 기록입니다.',
    noBest: '{{board}}: 얻은 점수가 없습니다.',
  },
  overwrite: {
    title: '새로 시작할까요?',
    body: '이어 할 수 있는 원정이 있습니다. 새 원정을 시작하면 기존 원정은 사라집니다.',
    saved: '{{chapter}}장: {{party}}',
    hero: '{{name}}(레벨 {{level}})',
    confirm: '새로 시작',
  },
  loadFailed: '게임을 불러오지 못했습니다. 연결을 확인하고 다시 시도하거나 새로고침하세요.',
  update: {
    ready: '새 버전이 준비되었습니다.',
    install: '업데이트',
    ask: '업데이트할까요?',
    unsaved:
      '저장하지 못한 진행 상황은 업데이트하면 사라집니다. 먼저 내려받은 뒤, 설정에서 다시 가져오세요.',
    anyway: '그래도 업데이트',
  },
};

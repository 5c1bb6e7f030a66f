import type * as english from '../en/dares';
import type { Translation } from '../translation';

export const dare: Translation<typeof english.dare> = {
  gold_thief: { name: '도둑이야', description: '{{seconds}}초 안에 금화 도둑 잡기' },
  open_door: { name: '열린 문', description: '적이 다가온 균열을 {{amount}}초 동안 비워 두기' },
  empty_camp: {
    name: '빈집',
    description: '{{amount}}초 동안 모두 수레에서 {{size}}칸 떨어져 있기',
  },
  impatience: {
    name: '급한 성미',
    description: '적이 {{size}}마리 이상 남았을 때 웨이브 {{amount}}번 조기 호출',
  },
  full_house: { name: '만원사례', description: '수레 원 안에 적 {{amount}}마리를 한꺼번에 들이기' },
  warm_welcome: { name: '마중', description: '수레에서 {{size}}칸 밖의 적 {{amount}}마리 처치' },
  on_the_brink: {
    name: '그냥 긁힌 거야',
    description: '체력 {{size}}% 미만인 히어로로 {{amount}}초 싸우기',
  },
  lone_wolf: {
    name: '외로운 늑대',
    description: '동료와 {{size}}칸 떨어진 히어로로 {{amount}}마리 처치',
  },
  clean_sweep: { name: '싹쓸이', description: '카드 한 장으로 단번에 {{amount}}마리 처치' },
  harvest: { name: '추수', description: '{{size}}초 안에 {{amount}}마리 처치' },
  sleight_of_hand: { name: '손은 눈보다', description: '한 턴에 카드 {{amount}}장 내기' },
  fresh_paint: { name: '칠 주의', description: '수레 피격을 {{amount}}번 이하로 막기' },
  no_masons: { name: '석공 파업', description: '타워를 짓지 않고 승리' },
  close_to_the_chest: { name: '패 아끼기', description: '카드를 {{amount}}장 이하로 내고 승리' },
  stand_fast: { name: '요지부동', description: '웨이브 중 이동 명령을 {{amount}}번 이하로 내리기' },
  express: { name: '급행', description: '수레가 멈춘 시간을 {{amount}}초 이하로 하기' },
  everyone_home: { name: '전원 무사', description: '주민을 한 명도 잃지 않기' },
  steady_hands: { name: '취급 주의', description: '부품을 한 번도 떨어뜨리지 않기' },
  pit_stop: { name: '긴급 정비', description: '{{seconds}}초 안에 부품 {{amount}}개 가져오기' },
  timber: { name: '넘어간다', description: '{{seconds}}초 안에 토템 {{amount}}개 쓰러뜨리기' },
  lights_out: { name: '소등', description: '화로 {{size}}개를 {{amount}}초 동안 함께 꺼 두기' },
};

export const dares: Translation<typeof english.dares> = {
  title: '내기',
  progress: '내기 진행 상황',
  status: { open: '내기:', won: '내기 성공!', lost: '내기 실패' },
  pays: { card: '카드: {{name}}', relic: '유물: {{name}}' },
  left: '{{amount}} 남음',
  clean: '아직 무사',
  seconds: '{{seconds}}초',
};

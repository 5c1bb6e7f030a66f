import type * as english from '../en/deeds';
import type { Translation } from '../translation';

export const deed: Translation<typeof english.deed> = {
  last_stand: {
    name: '최후의 한 사람',
    goal: '마지막 남은 히어로로 {{figure}} 버티기',
    told: '동료가 모두 쓰러진 뒤에도 {{figure}} 동안 홀로 싸웠다',
    figure: '{{amount}}초',
  },
  went_down: {
    name: '장렬한 최후',
    goal: '적 {{figure}} 처치한 뒤 쓰러지고, 전투는 이기기',
    told: '쓰러지기 전까지 적 {{figure}}를 길동무로 삼았다',
    figure: '{{amount}}마리',
  },
  showdown_won: {
    name: '일기토',
    goal: '맞대결에서 이기기',
    told: '보스와 일대일로 맞붙어 {{figure}}의 피해를 입혔다',
    figure: '{{amount}}',
  },
  boss_felled: {
    name: '마지막 일격',
    goal: '보스에게 마지막 일격 가하기',
    told: '피해 {{figure}}의 일격으로 보스를 쓰러뜨렸다',
    figure: '{{amount}}',
  },
  hung_on: {
    name: '구사일생',
    goal: '체력 1/3 이하에서 {{figure}} 맞고 살아남기',
    told: '실낱같은 체력으로 {{figure}}이나 맞고도 버텼다',
    figure: '{{amount}}번',
  },
  parts_carried: {
    name: '짐은 내가',
    goal: '수레 수리에서 부품 {{figure}} 나르기',
    told: '수레 부품 {{figure}}를 혼자 날랐다',
    figure: '{{amount}}개',
  },
  villagers_saved: {
    name: '불길 속으로',
    goal: '구출에서 주민 {{figure}} 데려오기',
    told: '불길 속에서 주민 {{figure}}을 구해 냈다',
    figure: '{{amount}}명',
  },
  things_broken: {
    name: '철거 작업',
    goal: '한 전투에서 토템이나 방책 {{figure}} 부수기',
    told: '적의 구조물 {{figure}}를 땔감으로 만들었다',
    figure: '{{amount}}개',
  },
  fires_tended: {
    name: '불씨 지킴이',
    goal: '하룻밤에 화로를 {{figure}} 돌보기',
    told: '어둠 속에서 {{figure}} 동안 불씨를 지켰다',
    figure: '{{amount}}초',
  },
  road_cleared: {
    name: '길을 비켜라',
    goal: '호송에서 수레 앞의 적 {{figure}} 처치하기',
    told: '수레 앞을 막은 적 {{figure}}를 치웠다',
    figure: '{{amount}}마리',
  },
  rift_held: {
    name: '균열 앞에 홀로',
    goal: '한 전투에서 균열을 홀로 {{figure}} 지키기',
    told: '{{figure}} 동안 홀로 균열을 지켰다',
    figure: '{{amount}}초',
  },
  wagon_saved: {
    name: '수레에서 손 떼',
    goal: '한 전투에서 수레를 때린 적 {{figure}} 처치하기',
    told: '수레에 달라붙은 적 {{figure}}를 떼어 냈다',
    figure: '{{amount}}마리',
  },
  one_card_sweep: {
    name: '일망타진',
    goal: '카드 한 장으로 적 {{figure}} 처치하기',
    told: '카드 한 장으로 적 {{figure}}를 쓸어버렸다',
    figure: '{{amount}}마리',
  },
  card_flurry: {
    name: '몰아치기',
    goal: '한 턴에 자기 카드 {{figure}} 내기',
    told: '숨 한 번 쉬는 사이에 카드 {{figure}}을 냈다',
    figure: '{{amount}}장',
  },
  poison_dealt: {
    name: '서서히, 확실히',
    goal: '한 전투에서 독으로 피해 {{figure}} 주기',
    told: '독만으로 {{figure}}의 피해를 입혔다',
    figure: '{{amount}}',
  },
  blows_blocked: {
    name: '끄떡없다',
    goal: '한 전투에서 피해 {{figure}} 방어하기',
    told: '눈 하나 깜짝 않고 {{figure}}의 피해를 막아 냈다',
    figure: '{{amount}}',
  },
  heavy_blow: {
    name: '회심의 일격',
    goal: '일격에 피해 {{figure}} 주기',
    told: '단 일격에 {{figure}}의 피해를 입혔다',
    figure: '{{amount}}',
  },
  untouched: {
    name: '털끝 하나',
    goal: '다치지 않고 연달아 {{figure}} 때리기',
    told: '털끝 하나 다치지 않고 {{figure}}을 내리 때렸다',
    figure: '{{amount}}번',
  },
  long_march: {
    name: '동에 번쩍',
    goal: '한 전투의 웨이브 중에 {{figure}} 달리기',
    told: '동에 번쩍 서에 번쩍 {{figure}}을 달렸다',
    figure: '{{amount}}칸',
  },
  slaughter: {
    name: '하루 일과',
    goal: '한 전투에서 적 {{figure}} 처치하기',
    told: '저녁 먹기 전에 적 {{figure}}를 해치웠다',
    figure: '{{amount}}마리',
  },
  flyers_downed: {
    name: '맑은 하늘',
    goal: '여정 동안 비행 적 {{figure}} 떨어뜨리기',
    told: '하늘에서 적 {{figure}}를 떨어뜨렸다',
    figure: '{{amount}}마리',
  },
  cards_played: {
    name: '노련한 손',
    goal: '여정 동안 자기 카드 {{figure}} 내기',
    told: '카드 {{figure}}을 내고 그 전부를 기억했다',
    figure: '{{amount}}장',
  },
};

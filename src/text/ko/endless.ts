import type * as english from '../en/endless';
import type { Translation } from '../translation';

export const endless: Translation<typeof english.endless> = {
  walkOn: '계속 걷기',
  crossroads: '끝없는 길',
  hint: '승리는 그대로 남습니다. 고른 길의 고난도 끝까지 남습니다.',
  takeRoad: '이 길로',
  boss: '길 끝에는 {{name}}',
  hardships: '고난',
  mutation: '모든 웨이브에 {{name}} 변이가 붙습니다',
  foes: {
    threat: '웨이브 규모가 {{percent}}% 커집니다',
    hp: '보스가 아닌 적의 체력이 {{percent}}% 늘어납니다',
    bossHp: '보스의 체력이 {{percent}}% 늘어납니다',
    damage: '적이 주는 피해가 {{percent}}% 늘어납니다',
  },
  ended: '이만하면 멀리 왔다',
  depth_other: '마왕을 쓰러뜨리고도 {{count}}개 장을 더 걸었습니다.',
  noDepth: '마왕을 쓰러뜨린 것은 변함없습니다. 그다음 길이 무리였을 뿐입니다.',
  again: {
    chapter_1: {
      opening:
        '분명 집으로 가는 길이었다. 나무는 기억보다 크고, 고블린도 그렇다. 수레 주인은 이제 하루 단위로 삯을 매기기 시작했다.',
      ending: '숲이 다시 조용해졌다. 저 언덕만 넘으면 집이라고 누군가 말한다. 다른 언덕이다.',
    },
    chapter_2: {
      opening:
        '누군가 지도를 거꾸로 들고 있었다. 고개는 지난번 일을 곰곰이 되새겼고, 눈을 더 들여놓았다.',
      ending:
        '얼음이 물러난다. 다들 발에 감각이 없는데, 차라리 낫다는 데 뜻이 모였다. 길은 이어진다.',
    },
    chapter_3: {
      opening:
        '새 마왕이 즉위했다. 알고 보니 마왕도 태어나는 것이 아니었다. 그는 수레에 대해 미리 공부했고, 성문도 넓혀 두었다.',
      ending: '왕관이 또 하나 계단을 굴러 내려온다. 수레에 실었다. 양파를 담아 두기 좋다.',
    },
  },
  quartermaster: '보급관',
  quartermasterSays: '“몇 번이든 주문하십시오. 효과는 쌓이고, 값도 쌓입니다.”',
  lives: '잃은 라이프를 {{lives}}까지 되찾습니다',
  bought: '×{{rank}}',
  waves: '끝없는 웨이브',
  best: '최고 기록: 웨이브 {{wave}}',
  bestWave: '최고 웨이브',
  held: '막아 낸 웨이브',
  overrun: '끝내 뚫렸습니다',
  comeBack: '다시 오실 때까지 적은 기다립니다.',
  isBest: '이 전장을 이보다 오래 지킨 사람은 없습니다.',
};

export const hardship: Translation<typeof english.hardship> = {
  tall_tales: { name: '부풀린 무용담', description: '이야기할 때마다 괴물이 커집니다.' },
  grudges: { name: '원한', description: '지금껏 쓰러뜨린 것들에게는 모두 사촌이 있었습니다.' },
  fat_years: { name: '풍년', description: '평화가 오니 다들 입맛이 돕니다.' },
  fame: { name: '유명세', description: '한번 붙어 보겠다고 먼 데서도 찾아옵니다.' },
  tailwind: { name: '순풍', description: '저쪽에게 붑니다.' },
  cheap_iron: { name: '헐값 쇠붙이', description: '마왕성 무기고가 폐업 정리를 했습니다.' },
  bad_water: { name: '썩은 물', description: '저들은 그 물을 마시고 나서 뭅니다.' },
  short_fuses: { name: '짧은 심지', description: '요즘은 곱게 지는 법이 없습니다.' },
  numb_fingers: { name: '곱은 손', description: '누가 장갑을 왕좌에 두고 왔습니다.' },
  toll_gates: { name: '통행세', description: '왕국에 질서가 돌아왔습니다.' },
  no_timber: { name: '목재 품귀', description: '전부 여러분의 목상을 깎는 데 썼답니다.' },
  sleepless: { name: '잠 못 드는 밤', description: '누군가 코를 곱니다. 다들 자기는 아니랍니다.' },
  woodworm: { name: '나무좀', description: '모험단의 다섯째 동료입니다.' },
  long_fog: { name: '긴 안개', description: '망루에서 보고합니다. 온통 뿌옇답니다.' },
  old_wounds: { name: '묵은 상처', description: '비가 오려면 쑤십니다. 계속 쑤십니다.' },
};

export const commission: Translation<typeof english.commission> = {
  whetstones: { name: '숫돌' },
  second_helpings: { name: '곱빼기 배식' },
  ballad: { name: '용사 찬가' },
  lamp_oil: { name: '등잔 기름' },
  new_gate: { name: '새 성문' },
};

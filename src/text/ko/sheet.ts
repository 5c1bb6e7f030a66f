import type * as english from '../en/sheet';
import type { Translation } from '../translation';

export const sheet: Translation<typeof english.sheet> = {
  heroKind: '{{race}} {{calling}}',
  title: '능력치',
  level: '레벨 {{level}}',
  exp: '경험치',
  expOf: 'EXP {{current}}/{{required}}',
  maxLevel: '최고 레벨',
  levelHelp:
    '적을 처치한 히어로는 경험치를 모두 얻고, 쓰러지지 않은 다른 히어로는 {{assist}}%를 얻습니다. 레벨마다 {{growth}}.',
  hp: '체력',
  down: '쓰러짐',
  passive: '{{race}} 패시브',
  bonus: '괄호 안은 장비와 버프로 얻은 수치입니다.',
  stat: {
    str: '힘',
    agi: '민첩',
    int: '지능',
    attack: '공격력',
    armour: '방어력',
    range: '사거리',
  },
  help: {
    str: '1마다 체력 {{hp}}, 공격력 {{attack}}, 카드 위력 {{cards}}%가 오릅니다. {{perArmour}}마다 방어력이 1 오릅니다.',
    agi: '1마다 공격 속도 {{speed}}%, 공격력 {{attack}}, 카드 위력 {{cards}}%가 오릅니다. {{perMove}}마다 이동 속도가 1% 오르며, 지금은 초당 {{move}}칸을 갑니다.',
    int: '1마다 공격력 {{attack}}, 카드 위력 {{cards}}%가 오릅니다. 지금 카드 위력은 적힌 수치의 {{power}}%입니다. {{perArmour}}마다 마법 방어력이 1 오릅니다.',
    attack:
      '초당 {{rate}}번 공격해 {{type}} 피해를 줍니다. {{crit}}% 확률로 치명타가 되어 {{critDamage}}%의 피해를 줍니다.',
    armour:
      '받는 물리 피해가 {{armour}}%, 마법 피해가 {{magicArmour}}% 줄어듭니다. 각각 최대 {{most}}%입니다.',
    range: '히어로를 중심으로 가로세로 {{side}}칸 안에 있는 적을 공격합니다.',
  },
  damageType: { physical: '물리', artillery: '폭발', magic: '마법', true: '고정' },
  equipment: '장비',
  slot: { WEAPON: '무기', ARMOR: '방어구', BOOTS: '신발' },
  rarity: { common: '일반', rare: '희귀', epic: '영웅' },
  kind: '{{rarity}} {{slot}}',
  empty: '없음',
  upgraded: '{{name}} +{{level}}',
  special: '특수 효과',
  against: '{{name, 와/과}} 비교',
  againstNothing: '이 칸에 착용한 장비가 없습니다.',
  same: '달라지는 것이 없습니다.',
  loses: '잃는 효과: {{effect}}',
  priced: '{{name}}, {{price}} 골드',
};

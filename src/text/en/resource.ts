export const resource = {
  /** What can be spent, as it reads inside a sentence. */
  word: { mana: 'Mana', tempo: 'Tempo', grit: 'Grit', poise: 'Poise' },
  spend: 'lose {{amount}} {{name}}',
  spendAll: 'spend all {{name}}',
  held: '{{name}} {{amount}}/{{cap}}',
  basicAttack: 'Basic attack in the field',
  pierce: 'pierces {{tiles}} tiles past its target',
};

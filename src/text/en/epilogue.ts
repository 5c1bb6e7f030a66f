/** What a hero became, by job id, or by class id for one who took no job. */
export const epilogue = {
  warrior: '{{name}} never took a title, and never once stepped back.',
  archer: '{{name}} went home, and told nobody why the crows left.',
  magician: '{{name}} was offered a degree, and asked for lunch instead.',
  assassin: '{{name}} is not in any of the paintings, and likes it so.',
  fighter: '{{name}} opened a school. Lesson one is getting up again.',
  page: '{{name}} was knighted at last, and kept the dented shield.',
  spearman: '{{name}} guards the pass, where nothing now dares happen.',
  hunter: '{{name}} became warden of the Greenwood, wolves and all.',
  sniper: '{{name}} is banned from every fair in the kingdom.',
  ranger: '{{name}} kept walking, and the maps are better for it.',
  firepoison: '{{name}} runs the hottest kitchen in the capital.',
  icelightning: '{{name}} forecasts the weather, and is never wrong.',
  cleric: '{{name}} built a hospital out of the Demon King’s gate.',
  venomist: '{{name}} became a chemist. It was only ever the dose.',
  shadow: '{{name}} vanished, though somebody still oils the wagon.',
  bandit: '{{name}} was made treasurer, knowing all the tricks.',
};

export const hallFeat = {
  first_boss: { name: 'Bigger Than Advertised', description: 'Beat a boss on an Expedition.' },
  out_of_the_woods: { name: 'Out of the Woods', description: 'Clear the first chapter.' },
  thawed: { name: 'All Toes Accounted For', description: 'Clear the second chapter.' },
  regicide: { name: 'Job Done', description: 'Slay the Demon King.' },
  hard_road: { name: 'Uphill Both Ways', description: 'Win an Expedition on Hard.' },
  one_trade: { name: 'Closed Shop', description: 'Win with a party that is all of one class.' },
  one_people: { name: 'Family Business', description: 'Win with a party that is all of one race.' },
  motley: {
    name: 'Walk Into a Tavern',
    description: 'Clear two chapters with {{races}} races and {{classes}} classes.',
  },
  amateurs: {
    name: 'Gifted Amateurs',
    description: 'Clear two chapters, and end the run with no hero in a job.',
  },
  professionals: {
    name: 'Fully Qualified',
    description: 'End an Expedition with {{jobs}} heroes in jobs.',
  },
  sole_survivor: { name: 'Somebody Has to Drive', description: 'Win with one hero left standing.' },
  unscarred: { name: 'Not the Face', description: 'Win with no scar on any hero.' },
  well_worn: {
    name: 'You Should See the Other One',
    description: 'End an Expedition with {{mostScars}} scars on one hero.',
  },
  self_made: { name: 'Self-Made', description: 'Have one hero earn {{mostTraits}} traits.' },
  ensemble: {
    name: 'No Small Parts',
    description: 'Clear a chapter, and end with {{fewestTraits}} traits on every hero.',
  },
  duellist: { name: 'Hold My Shield', description: 'Earn a trait in a showdown with a boss.' },
  last_one_up: {
    name: 'Still Here',
    description: 'Earn a trait by a last stand, on a run that beats a boss.',
  },
  showroom: {
    name: 'One Careful Owner',
    description: 'Win with at least {{wagon}}% of the wagon left.',
  },
  splinters: {
    name: 'Mostly Firewood',
    description: 'Win with no more than {{wagon}}% of the wagon left.',
  },
  war_wagon: {
    name: 'The Wagon Fights Back',
    description: 'Clear a chapter, with {{moduleShare}}% of the run’s damage dealt by modules.',
  },
  stock_wagon: {
    name: 'As It Left the Yard',
    description: 'Clear two chapters, and end with no module on the wagon.',
  },
  masons: {
    name: 'Heroes Are Built',
    description: 'Clear a chapter, with {{towerShare}}% of the run’s damage dealt by towers.',
  },
  open_field: {
    name: 'No Planning Permission',
    description: 'Clear two chapters, with under 1% of the run’s damage dealt by towers.',
  },
  card_sharp: {
    name: 'It Was on the Cards',
    description: 'Clear a chapter, with {{cardShare}}% of the run’s damage dealt by cards.',
  },
  slow_acting: {
    name: 'Something They Ate',
    description: 'Clear a chapter, with {{poisonShare}}% of the run’s damage dealt by poison.',
  },
  double_act: { name: 'Double Act', description: 'End an Expedition with {{duos}} duo cards.' },
  rough_sleepers: {
    name: 'Who Needs a Bed',
    description: 'Clear two chapters, and never enter a village.',
  },
  sightseers: {
    name: 'The Scenic Route',
    description: 'Stop at {{events}} events in one Expedition.',
  },
  misers: { name: 'Under Budget', description: 'Win with {{gold, number}} gold unspent.' },
  well_dressed: {
    name: 'Dressed to Kill',
    description: 'End an Expedition with {{epicItems}} epic items worn.',
  },
  early_riser: {
    name: 'Up With the Sun',
    description: 'Clear a chapter on the day’s first try at the daily road.',
  },
  days_work: { name: 'All in a Day’s Work', description: 'Win the daily road at the first try.' },
  walked_on: { name: 'Nobody Said Stop', description: 'Clear a chapter of the endless road.' },
  off_the_map: {
    name: 'Off the Edge of the Map',
    description: 'Clear {{depth}} chapters of the endless road.',
  },
  line_held: { name: 'None Shall Pass, Mostly', description: 'Win a stage.' },
  airtight: { name: 'Airtight', description: 'Win a boss stage without losing a life.' },
  by_a_thread: {
    name: 'As Planned',
    description: 'Lose {{livesLost}} lives or more, and win on the last one.',
  },
  monoculture: {
    name: 'If It Works',
    description: 'Earn three stars with {{towers}} or more towers, all of one kind.',
  },
  full_set: {
    name: 'One of Each',
    description: 'Earn three stars with all {{towerKinds}} kinds of tower.',
  },
  skeleton_crew: {
    name: 'Skeleton Crew',
    description: 'Win a stage with no more than {{towers}} towers built.',
  },
  impatient: { name: 'Next, Please', description: 'Call every wave early, and earn three stars.' },
  no_magic: {
    name: 'Hands in Pockets',
    description: 'Win a boss stage without a spell or a skill.',
  },
  property_ladder: {
    name: 'Property Developer',
    description: 'Sell {{towersSold}} towers in a stage, and win it.',
  },
  war_chest: {
    name: 'Saving for a Rainy Siege',
    description: 'Earn three stars with {{gold, number}} gold unspent.',
  },
  unimproved: {
    name: 'Standard Issue',
    description: 'Win a boss stage on Hard with no star upgrades.',
  },
  siege_lifted: { name: 'One Life to Give', description: 'Win a stage’s Siege.' },
  puzzle_solved: { name: 'Exact Change', description: 'Win a stage’s Puzzle.' },
  frontier_closed: { name: 'The Border Is Closed', description: 'Win Frontier’s last stage.' },
  night_shift: {
    name: 'Is There a Relief Coming?',
    description: 'Hold {{wavesHeld}} endless waves.',
  },
  top_rung: { name: 'Mind the Top Step', description: 'Win a climb of Trials.' },
  thin_deck: {
    name: 'Travelling Light',
    description: 'Win a climb with no more than {{cards}} cards.',
  },
  thick_deck: {
    name: 'It Might Come in Useful',
    description: 'Win a climb with {{cards}} cards or more.',
  },
  polished: {
    name: 'Spit and Polish',
    description: 'Win a climb with {{upgradedShare}}% of the deck upgraded.',
  },
  brisk: { name: 'Two Rungs at a Time', description: 'Win a climb in {{turns}} turns or fewer.' },
  last_breath: { name: 'Only a Scratch', description: 'Win a climb with {{hp}} HP or less.' },
  sleepless: {
    name: 'Sleep Is for the Ground Floor',
    description: 'Win a climb by ways that pass no rest.',
  },
  picking_fights: {
    name: 'Looking for Trouble',
    description: 'Win {{champions}} duels that pay a relic, in one climb.',
  },
  bare_pockets: {
    name: 'Nothing Up My Sleeve',
    description: 'Win a climb with one relic at most.',
  },
  all_rounder: {
    name: 'Jack of All Ladders',
    description: 'Win a climb with each of the {{classesClimbed}} classes.',
  },
  first_entry: {
    name: 'It’s a Start',
    description: 'Finish a run or a stage, one way or the other.',
  },
  cursed: { name: 'Cursed, but Busy', description: 'Win with {{curses}} curses in the deck.' },
  first_forging: { name: 'Cards Are Made', description: 'End a run with a forged card.' },
  smithy: { name: 'All My Own Work', description: 'Win with {{forged}} forged cards.' },
  sworn: { name: 'Cross My Heart', description: 'Win under an oath.' },
  rank_five: { name: 'Read the Small Print', description: 'Win at rank {{rank}} or higher.' },
  rank_ten: { name: 'Good for Their Word', description: 'Win at rank {{rank}} or higher.' },
  rank_twenty: { name: 'Nobody Asked You To', description: 'Win at rank {{rank}} or higher.' },
  triple_crown: { name: 'Road, Wall and Ladder', description: 'Win in all {{modesWon}} modes.' },
  careers_fair: { name: 'Careers Fair', description: 'Win with each of the {{jobsWon}} jobs.' },
  regular: { name: 'The Usual, Please', description: 'Finish {{runs}} runs and stages.' },
};

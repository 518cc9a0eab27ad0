/** The keys of a rules file, with what each means. The checker and the JSON Schema both come from these. */
export const FILE_KEYS = {
  name: 'What the game is called',
  description: 'One sentence on what sort of game this is',
  rules: 'Tunable numbers, dice and tables',
  sheet: "A fighter's stats, with defaults",
  tracks: 'The stats that change in a fight',
  order: 'Who acts when',
  out_when: 'When a fighter is out',
  actions: 'What a fighter can do. On a turn, the first whose "when" holds is done',
  start_of_round: 'Steps for every fighter still standing, before any turn',
  end_of_round: 'Steps for every fighter still standing, after the last turn',
};

export const ACTION_KEYS = {
  name: 'What reports and replays call the action',
  when: 'A test, read once a turn',
  times: 'How often the action is done, read once a turn',
  target: 'Who "foe" is, chosen anew for each repetition',
  ally: 'Who "ally" is, chosen anew for each repetition from all who are standing on the same side',
  cost: 'Steps done once before each repetition, however many targets it has',
  do: 'The steps',
};

export const ORDER_KEYS = {
  by: 'What each fighter rolls. The highest goes first, and ties go by lot',
  rolled: 'Whether the order stands for the whole duel',
};

export const IF_KEYS = {
  if: 'A test',
  // biome-ignore lint/suspicious/noThenProperty: a rules file's own word, and never awaited
  then: 'Steps for when it holds',
  else: 'Steps for when it does not',
};

export const REPEAT_KEYS = {
  repeat: 'How many times',
  as: 'A name for the count, which starts at 1',
  do: 'The steps to repeat',
};

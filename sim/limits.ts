/** Every limit on input. Each is far above real use; `docs/limits.md` lists them. */
export const LIMITS = {
  fileBytes: 4_000_000,
  aliasedValues: 1_000_000,
  nesting: 64,
  cells: 200_000,
  fighters: 2_000,
  fightersASide: 200,
  duelsACell: 4_000_000_000,
  rounds: 100_000,
  turnsARound: 100_000,
  number: 1_000_000_000,
  diceInARoll: 1_000,
  dieSides: 10_000,
  formulaDepth: 64,
  loopCount: 1_000,
  exactStates: 3_000_000,
  exactBranches: 40_000_000,
} as const;

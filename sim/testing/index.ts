/** `tiltyard/testing`: what the built-in systems are tested with, for a designer's own game. It needs no test framework. */
import type { Ruleset } from '../duel/ruleset.ts';
import { compileRulebook } from '../rulebook/index.ts';

export { type Check, type ConformanceOptions, conformance } from './conformance.ts';
export { type Script, ScriptedDice } from './scripted-dice.ts';
export { type Stage, type StagedFighter, type StageOptions, stage } from './stage.ts';

/** Compiles the text of a rules file, so that it can be tested like any ruleset. `file` is what errors call it. */
export function rulesFile(text: string, file = 'game.yaml'): Ruleset {
  return compileRulebook(file, text);
}

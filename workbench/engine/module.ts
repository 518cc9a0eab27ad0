import type { Ruleset } from '../../sim/duel/ruleset.ts';
import { InputError, messageOf } from '../../sim/errors.ts';
import { runBundle } from '../../sim/rulesets/run-bundle.ts';
import type { ParseOptions } from '../../sim/scenario/parse.ts';
import { quote } from '../../sim/text/names.ts';
import type { ModuleCode } from '../files/sources.ts';

/** How to reach the TypeScript ruleset that the server bundled and checked. No other code is ever run. */
export function moduleOptions(module: ModuleCode | undefined): Pick<ParseOptions, 'findModule' | 'loadModule'> {
  const bundled = (file: string): Extract<ModuleCode, { code: string }> => {
    if (module?.file !== file) {
      throw new InputError(
        `${quote(file)} is code. To play it, start "tiltyard workbench" on a scenario that names it.`,
      );
    }
    if ('problems' in module) throw new InputError(module.problems);
    return module;
  };
  return {
    findModule: async (file) => ({ kind: 'module', file, digest: bundled(file).digest }),
    async loadModule({ file }) {
      const { code } = bundled(file);
      try {
        return runBundle(code, (body, parameters) => new Function(...parameters, body)) as Ruleset;
      } catch (thrown) {
        const message = `This code does not run in a browser, which has none of Node's modules: ${messageOf(thrown)}`;
        throw new InputError([{ file, message }]);
      }
    },
  };
}

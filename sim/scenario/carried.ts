import type { Ruleset } from '../duel/ruleset.ts';
import { fieldsIn } from '../schema/kinds.ts';
import { catalogsOf, referencesIn } from '../schema/references.ts';
import { valueAt, withValueAt } from '../text/values.ts';
import type { Cell } from './scenario.ts';

const MOST_PREPARED = 200;

/** Which entries of the catalogs the cells use. It knows only the catalogs that a field can name. */
export class Carried {
  readonly byCatalog: ReadonlyMap<string, Set<string>>;
  private readonly ruleset: Ruleset;
  /** Each sheet, with some rules that it fights under. */
  private readonly sheets = new Map<unknown, unknown>();
  private watched = false;

  constructor(ruleset: Ruleset, cells: readonly Cell[]) {
    const open = fieldsIn(ruleset.sheet).map(({ spec }) => spec.kind === 'entry' && spec.readOtherwise && spec.catalog);
    const catalogs = [...catalogsOf(ruleset.sheet), ...catalogsOf(ruleset.rules)].filter(
      (name) => !open.includes(name),
    );
    this.ruleset = ruleset;
    this.byCatalog = new Map(catalogs.map((catalog) => [catalog, new Set()]));
    const parties = new Map<Cell['a'], unknown>();
    for (const { a, b, rules } of catalogs.length > 0 ? cells : []) parties.set(a, rules).set(b, rules);
    for (const [party, rules] of parties) for (const { sheet } of party) this.sheets.set(sheet, rules);
    for (const sheet of this.sheets.keys()) {
      for (const { catalog, name } of referencesIn(ruleset.sheet, sheet)) this.byCatalog.get(catalog)?.add(name);
    }
    this.followReferences(new Set(cells.map(({ rules }) => rules)));
  }

  /** The catalog and the entry that a path into the rules leads through, if nobody carries that entry. */
  unusedEntry(keys: readonly (string | number)[]): { catalog: string; name: string } | undefined {
    if (this.uncarried(keys) !== undefined && !this.watched) this.watchPrepare();
    return this.uncarried(keys);
  }

  private uncarried(keys: readonly (string | number)[]): { catalog: string; name: string } | undefined {
    for (const [catalog, names] of this.byCatalog) {
      const depth = catalog.split('.').length;
      const name = `${keys[depth]}`;
      if (keys.length > depth && keys.slice(0, depth).join('.') === catalog && !names.has(name))
        return { catalog, name };
    }
    return undefined;
  }

  /** An entry in use may name another, as a card names a location. */
  private followReferences(allRules: ReadonlySet<unknown>): void {
    const lists = new Set([...allRules].map((rules) => referencesIn(this.ruleset.rules, rules)));
    for (const _ of this.byCatalog) {
      for (const references of lists) {
        for (const { path, catalog, name } of references)
          if (!this.uncarried(path)) this.byCatalog.get(catalog)?.add(name);
      }
    }
  }

  /** Rules may use an entry that no sheet names, such as a default card. Seeing what `prepare` asks for finds those. */
  private watchPrepare(): void {
    this.watched = true;
    const samples = [...this.sheets].slice(0, MOST_PREPARED);
    for (const [sheet, rules] of samples) {
      const spies = [...this.byCatalog].map(([catalog, names]) => ({
        path: catalog.split('.'),
        names,
        asked: new Set<string>(),
        listed: false,
      }));
      const watchedRules = spies.reduce((whole, spy) => {
        const proxy = new Proxy(valueAt(rules, spy.path) ?? {}, {
          get: (target, key) => spy.asked.add(String(key)) && Reflect.get(target, key),
          ownKeys: (target) => Object.assign(spy, { listed: true }) && Reflect.ownKeys(target),
        });
        return withValueAt(whole, spy.path, proxy);
      }, rules);
      try {
        this.ruleset.prepare(sheet, watchedRules);
      } catch {
        // The run itself reports a ruleset's faults, with their places.
      }
      for (const { names, asked, listed } of spies) if (!listed) for (const name of asked) names.add(name);
    }
    this.followReferences(new Set(samples.map(([, rules]) => rules)));
  }
}

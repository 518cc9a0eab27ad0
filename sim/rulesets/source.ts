export const BUILT_IN_NAMES = ['d6', 'argo', 'arg', 'armada', 'fangs'] as const;
export type BuiltInName = (typeof BUILT_IN_NAMES)[number];

/** Where a ruleset comes from, as plain JSON, so that a worker can load the same one. It never holds code. */
export type RulesetSource =
  | { readonly kind: 'built-in'; readonly name: BuiltInName }
  | { readonly kind: 'rules-file'; readonly file: string; readonly text: string }
  /** A designer's TypeScript ruleset, known by a digest of its bundled code. */
  | { readonly kind: 'module'; readonly file: string; readonly digest: string };

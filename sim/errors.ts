export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Problem extends Partial<Place> {
  readonly message: string;
}

export function describeProblem({ file, line, column, message }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return place === '' ? message : `${place}  ${message}`;
}

/** Mistakes in what the user wrote or asked for, all found in one pass. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[] | string) {
    const listed = typeof problems === 'string' ? [{ message: problems }] : problems;
    super(listed.map(describeProblem).join('\n'));
    this.problems = listed;
  }
}

/** A rule that cannot be followed, such as a division by zero in the middle of a fight. */
export class RuleError extends Error {
  override readonly name = 'RuleError';
  readonly place: Place | undefined;

  constructor(message: string, place?: Place) {
    super(message);
    this.place = place;
  }
}

/** Whatever a ruleset threw, with the duel (counting from 0) that shows it. */
export class DuelFault extends Error {
  override readonly name = 'DuelFault';
  readonly duel: number;

  constructor(duel: number, cause: unknown) {
    super(messageOf(cause), { cause });
    this.duel = duel;
  }
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Problem } from '../../sim/errors.ts';
import type { Progress } from '../../sim/pool/runner.ts';
import { ask } from './client.ts';
import type { InputOf, Question, ValueOf } from './questions.ts';

/** A new input waits this long for the last one's first answer. Without that, a steady drag would never show any. */
const FIRST_ANSWER_MS = 400;

interface State<Asked extends Question> {
  /** The best answer yet. It stays until a later input has one, and `answered` is the input that it belongs to. */
  readonly value?: ValueOf<Asked>;
  readonly answered?: InputOf<Asked>;
  readonly status: 'idle' | 'working' | 'done' | 'stopped' | 'failed';
  readonly progress?: Progress;
  /** They stay until a later input is answered. */
  readonly problems?: readonly Problem[];
}

export interface Answer<Asked extends Question> extends State<Asked> {
  stop(): void;
  again(): void;
}

class Asker<Asked extends Question> {
  private readonly question: Asked;
  private readonly update: (change: Partial<State<Asked>>) => void;
  private input: InputOf<Asked> | undefined;
  private withdraw: (() => void) | undefined;
  private awaitingFirst: ReturnType<typeof setTimeout> | undefined;
  private isBehind = false;

  constructor(question: Asked, update: Asker<Asked>['update']) {
    this.question = question;
    this.update = update;
  }

  follow(input: InputOf<Asked> | undefined): void {
    this.input = input;
    if (this.awaitingFirst !== undefined && input !== undefined) this.isBehind = true;
    else this.start();
  }

  readonly start = (): void => {
    const { input } = this;
    this.end();
    this.update({ status: input ? 'working' : 'idle', progress: undefined });
    if (input === undefined) return;
    this.awaitingFirst = setTimeout(this.catchUp, FIRST_ANSWER_MS);
    this.withdraw = ask(this.question, input, ({ value, progress, problems, done }) => {
      if (progress) return this.update({ progress });
      if (value !== undefined) this.update({ value, answered: input, problems: undefined });
      if (done) this.update({ status: problems ? 'failed' : 'done', problems });
      this.catchUp();
    });
  };

  readonly stop = (): void => {
    this.end();
    this.update({ status: 'stopped' });
  };

  end(): void {
    this.withdraw?.();
    this.isBehind = false;
    this.catchUp();
  }

  private readonly catchUp = (): void => {
    clearTimeout(this.awaitingFirst);
    this.awaitingFirst = undefined;
    if (this.isBehind) this.start();
  };
}

/** Keeps asking the engine about the latest input, which must be the same object while it means the same. */
export function useAnswer<Asked extends Question>(question: Asked, input: InputOf<Asked> | undefined): Answer<Asked> {
  const [state, setState] = useState<State<Asked>>({ status: 'idle' });
  const asker = useMemo(() => new Asker(question, (change) => setState((old) => ({ ...old, ...change }))), [question]);
  useLayoutEffect(() => asker.follow(input), [asker, input]);
  useLayoutEffect(() => () => asker.end(), [asker]);
  return { ...state, stop: asker.stop, again: asker.start };
}

/** A value that follows another once that has stood still for a while. */
export function useSettled<Value>(value: Value, ms: number): Value {
  const [settled, setSettled] = useState(value);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return settled;
}

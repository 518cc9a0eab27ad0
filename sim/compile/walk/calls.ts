import { sourceOf } from '../sources.ts';
import { assignedIn, type FunctionNode } from '../syntax.ts';
import { derive, mayBeFraction, type Pure } from '../values/derive.ts';
import { mathematics } from '../values/operators.ts';
import { settle } from '../values/settle.ts';
import { codeOf, INT32, NOTHING, Unsupported, type Value, whole } from '../values/value.ts';
import { givesFractions, isPure, standInFor } from '../vouch.ts';
import { Passage, TooLong } from '../wasm/writer.ts';
import type { Compiler, Special } from './compiler.ts';
import { evaluate } from './expressions.ts';
import { bind } from './patterns.ts';
import { Scope } from './scope.ts';
import { runBody } from './statements.ts';

export function call(compiler: Compiler, callee: Value, self: Value, args: readonly Value[]): Value {
  if (callee.kind === 'closure') return callee.call(args);
  if (callee.kind !== 'known') return compiler.split(callee, (one) => call(compiler, one, self, args));
  const target = callee.value;
  if (typeof target !== 'function') throw new Unsupported('a call of something that is no function');
  const special = compiler.world.specialFor(target);
  if (special) return special(compiler, self, args);
  if (isPure(target)) return callPure(compiler, target as Pure, self, args);
  return writeOut(compiler, standInFor(target), self, args);
}

/** Leaves a function of three whole numbers to JavaScript, at every call. */
export function callingOut(callee: (one: number, two: number, three: number) => number): Special {
  return ({ writer }, _, args) => {
    const numbers = args.map((argument) => codeOf(settle(writer, argument, 'number')));
    const local = writer.newLocal();
    writer.ask(numbers, (words) => callee(words[0], words[1], words[2]), local);
    return whole(local, INT32);
  };
}

/** Writes a function's body in place of the call. */
export function writeOut(compiler: Compiler, target: object, self: Value, args: readonly Value[]): Value {
  const { node, names } = sourceOf(target, compiler.world.scripts);
  return enter(compiler, node, Scope.of(names, self), args);
}

export function enter(compiler: Compiler, node: FunctionNode, outer: Scope, args: readonly Value[]): Value {
  if (node.async || node.generator || compiler.entered.has(node)) throw new Unsupported('this kind of call');
  compiler.entered.add(node);
  try {
    return compiler.flow.withExit((returns) => {
      const scope = outer.inner({ returns, assigned: assignedIn(node) });
      node.params.forEach((pattern, at) => {
        bind(compiler, scope, pattern, args[at] ?? NOTHING);
      });
      const { body } = node;
      return body.type === 'BlockStatement' ? runBody(compiler, scope, body.body) : evaluate(compiler, scope, body);
    });
  } finally {
    compiler.entered.delete(node);
  }
}

/** A pure function of whole numbers is written out if it can be. Otherwise its results are remembered. */
function callPure(compiler: Compiler, pure: Pure, self: Value, args: readonly Value[]): Value {
  const { writer } = compiler;
  const hasWholes = args.some(({ kind }) => kind === 'whole') && !args.some(mayBeFraction);
  return (
    mathematics(writer, pure, args) ??
    (hasWholes ? tryWritingOut(compiler, pure, self, args) : undefined) ??
    derive(writer, [self, ...args], (owner, ...values) => pure.apply(owner, values), givesFractions(pure))
  );
}

function tryWritingOut(compiler: Compiler, pure: Pure, self: Value, args: readonly Value[]): Value | undefined {
  const { writer, flow } = compiler;
  const { strict } = flow;
  const [trial, asked] = [new Passage(), writer.answers.length];
  flow.strict = true;
  try {
    const value = flow.foresee(() => writeOut(compiler, pure, self, args), trial);
    if (writer.answers.length > asked) return undefined;
    writer.passage.code.push(...trial.code);
    writer.passage.harmless &&= trial.harmless;
    return value;
  } catch (thrown) {
    if (thrown instanceof TooLong) throw thrown;
    return undefined;
  } finally {
    flow.strict = strict;
  }
}

import type { CheckedFile, CheckResult } from '../../sim/studies/check/result.ts';
import { cellLabel } from '../../sim/studies/labels.ts';
import { plural } from '../format.ts';
import { printable } from '../text/terminal.ts';
import { adviceOf, type Claim, claimsOf, foundText, placeOf } from './table.ts';

/** A suite for each file and a case for each cell of each expectation. Too close to call is an `error`, not a pass. */
export function junitXml({ files }: CheckResult): string {
  const root = attributes({ name: 'tiltyard check', ...countsOf(claimsOf(files)) });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${root}>`,
    ...files.map(suite),
    '</testsuites>\n',
  ].join('\n');
}

function suite(file: CheckedFile): string {
  const claims = claimsOf([file]);
  const opening = `  <testsuite ${attributes({ name: file.file, ...countsOf(claims) })}>`;
  return [opening, ...claims.map(testCase), '  </testsuite>'].join('\n');
}

function testCase(claim: Claim): string {
  const { file, expectation, cell } = claim;
  const name = `${expectation.text}: ${cellLabel(cell)} (cell ${cell.cell})`;
  const opening = `    <testcase ${attributes({ name, classname: file.file, file: file.file, line: expectation.line })}`;
  if (cell.verdict === 'pass') return `${opening}/>`;
  const message = `Expected ${expectation.text}, found ${foundText(claim)}${cell.duels > 0 ? ` in ${plural(cell.duels, 'duel')}` : ''}.`;
  const [tag, type, advice] =
    cell.verdict === 'fail' ? ['failure', 'failed', ''] : ['error', 'too close to call', ` ${adviceOf(claim)}`];
  const body = escaped(`${placeOf(claim)}  ${message}${advice}`);
  return `${opening}>\n      <${tag} ${attributes({ type, message })}>${body}</${tag}>\n    </testcase>`;
}

function countsOf(claims: readonly Claim[]): Record<string, number> {
  const having = (verdict: string): number => claims.filter(({ cell }) => cell.verdict === verdict).length;
  return { tests: claims.length, failures: having('fail'), errors: having('open') };
}

function attributes(values: Readonly<Record<string, string | number | undefined>>): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value === undefined ? [] : [`${name}="${escaped(`${value}`)}"`]))
    .join(' ');
}

function escaped(text: string): string {
  return printable(text)
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

// Writes docs/reference/ from the built-in systems' own fields. Run `npm run build` first.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const node = (...words) => execFileSync(process.execPath, words, { encoding: 'utf8' });
const rules = (...words) => node('dist/tiltyard.js', 'rules', ...words);

for (const { name } of JSON.parse(rules('--json'))) {
  writeFileSync(`docs/reference/${name}.md`, rules(name, '--markdown'));
  writeFileSync(`docs/reference/${name}.schema.json`, rules(name, '--schema'));
}
node('node_modules/@biomejs/biome/bin/biome', 'format', '--write', 'docs/reference');

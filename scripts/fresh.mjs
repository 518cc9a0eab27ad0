// Builds again if any source has changed since the last build. It is also vitest's global setup.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { digestOfSources, ROOT, STAMP } from './sources.mjs';

function freshen() {
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === digestOfSources()) return;
  execFileSync(process.execPath, ['scripts/build.mjs'], { cwd: ROOT, stdio: 'inherit' });
}

freshen();

export default function setup(project) {
  project.onTestsRerun(freshen);
}

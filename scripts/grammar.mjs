// Builds the parser of rules-file formulas. It is also vitest's global setup, since tests import the sources.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import peggy from 'peggy';
import writeFileAtomic from 'write-file-atomic';

const folder = new URL('../sim/rulebook/parse/', import.meta.url);
const grammar = readFileSync(new URL('formula.peggy', folder), 'utf8');
const parser = peggy.generate(grammar, { output: 'source', format: 'es', allowedStartRules: ['Formula', 'Step'] });
writeFileAtomic.sync(fileURLToPath(new URL('formula.generated.js', folder)), parser);

export default function setup() {}

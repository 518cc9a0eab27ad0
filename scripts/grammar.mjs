// Builds the parser of rules-file formulas.
import { readFileSync, writeFileSync } from 'node:fs';
import peggy from 'peggy';

const folder = new URL('../sim/rulebook/parse/', import.meta.url);
const grammar = readFileSync(new URL('formula.peggy', folder), 'utf8');
const parser = peggy.generate(grammar, { output: 'source', format: 'es', allowedStartRules: ['Formula', 'Step'] });
writeFileSync(new URL('formula.generated.js', folder), parser);

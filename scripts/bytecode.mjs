// Runs the built command with the words given, and saves the bytecode of all that it has used so far.
import { writeFileSync } from 'node:fs';
import { bytecode, script } from '../dist/tiltyard.js';

process.on('exit', () => writeFileSync(bytecode, script.createCachedData()));

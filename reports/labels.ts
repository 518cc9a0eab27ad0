export * from '../sim/studies/labels.ts';

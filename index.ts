export * from './sim/authoring.ts';

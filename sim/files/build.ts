import manifest from '../../package.json' with { type: 'json' };

/** The version, and a digest of the engine's code that the build fills in. Work is shared only between equal builds. */
export const BUILD = `${manifest.version}+${process.env.TILTYARD_BUILD ?? 'source'}`;

export type Scheme = 'light' | 'dark';

/** Blue is side a or a gain, and orange is side b or a drop: the pair that survives every common color blindness. */
export interface Palette {
  readonly paper: string;
  readonly ink: string;
  readonly muted: string;
  readonly grid: string;
  readonly blue: string;
  readonly orange: string;
  readonly gray: string;
  readonly faint: string;
  readonly target: string;
  /** From side b's best, through even, to side a's best. */
  readonly diverging: readonly string[];
  /** How far toward the orange and the blue end of `diverging` text reads better in `paper` than in `ink`, from 0 to 1. */
  readonly deep: readonly [orange: number, blue: number];
  /** Okabe and Ito's colors, for series with no order. */
  readonly series: readonly string[];
  /** For series that are steps of a number. */
  readonly ramp: readonly string[];
}

export const PALETTES: Readonly<Record<Scheme, Palette>> = {
  light: {
    paper: '#ffffff',
    ink: '#1c2128',
    muted: '#5a6470',
    grid: '#e6e9ed',
    blue: '#2b6cb0',
    orange: '#d9772b',
    gray: '#8b949e',
    faint: '#d3d8de',
    target: '#2f9e77',
    diverging: ['#a84a0c', '#eaa869', '#f3f2ef', '#84b1da', '#1b5493'],
    deep: [0.82, 0.72],
    series: ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#3b4148', '#9a9a2e'],
    ramp: ['#d9a916', '#8fbc3a', '#45b072', '#1f998a', '#287d8e', '#355f8d', '#433d84', '#440f5c'],
  },
  dark: {
    paper: '#15181d',
    ink: '#e6e9ed',
    muted: '#9ba5b1',
    grid: '#2a3038',
    blue: '#5b9fe0',
    orange: '#e58f49',
    gray: '#7d8793',
    faint: '#414953',
    target: '#4cc39a',
    diverging: ['#f5a65f', '#96582a', '#30363e', '#2f6396', '#7fbaf2'],
    deep: [0.63, 0.68],
    series: ['#4a9fe0', '#e69f00', '#2bbd93', '#d98cb8', '#a5dcf7', '#ec6f2d', '#d5d9de', '#c9c93f'],
    ramp: ['#f5e04a', '#b5dc45', '#70cf6b', '#35bd95', '#32a7b8', '#4f8fd0', '#7c80e0', '#ad74dc'],
  },
};

import type { Progress } from '../sim/pool/runner.ts';

export function showProgress(_progress: Progress): void {}

export function hideProgress(): void {}

// What src/nnlab/report/illustrated.cc and sweeps.cc write.
import type { Curve, Metric, Metrics, Plane, Spread } from '../core/types';

export type PlainPoints = Record<'x' | 'y' | 'target', (number | null)[]> & { count: number };

export interface Picture {
  seeds: number;
  own_seed: Metrics;
  curve: Curve;
  plane?: Omit<Plane, 'train' | 'test'> & Record<'train' | 'test', PlainPoints>;
  map?: { side: number; cells: number[] };
}

export interface Pictured {
  link: string;
  median: Metrics;
  picture: Picture;
}

export interface Finding {
  cause: string;
  title: string;
  explanation: string;
  remedy: string;
  neurons: string[];
  epochs: [number, number] | null;
}

export interface SketchedLayer {
  width: number;
  neurons: { name: string; label: string }[];
}

export interface Diagnosis extends Pictured {
  summary: string;
  findings: Finding[];
  mended: Pictured | null;
  network: SketchedLayer[];
  runs: number;
  evidence: {
    baseline_loss: number;
    saturated_share: number;
    dead_share: number;
    gradient_by_layer: (number | null)[];
    swing: number | null;
    spread: Record<Metric, Spread>;
  };
}

export interface Measured extends Pictured {
  pass_rate: number;
  pass_interval: [number, number];
  seeds: number;
  own_seed_passes: boolean;
}

export interface Fix extends Measured {
  changes: number;
  edits: { key: string; text: string; reason: string }[];
  playground?: string;
}

export interface Repair {
  verdict: 'searching' | 'already-met' | 'fixed' | 'no-fix';
  summary: string;
  given: Measured | null;
  fixes: Fix[];
  closest: Fix | null;
  runs: number;
}

export type AxisValue = string | number | boolean;

export interface SweepRow {
  index: number;
  link: string;
  settings: Record<string, AxisValue>;
  median: Metrics;
  spread: Record<Metric, Spread>;
  pass_rate: number;
  diverged_runs: number;
}

export interface Sweep {
  link: string;
  axes: { key: string; label: string; values: AxisValue[] }[];
  seeds: number;
  goal: string;
  goal_in_words: string;
  row_count: number;
  warnings: string[];
  rows: SweepRow[];
}

export interface Training extends Pictured {
  warnings: string[];
  runs: (Metrics & { seed: string })[];
}

/** From `doctor.settings`. */
export interface Offer {
  goal: string;
  classifies: boolean;
  settings: { key: string; label: string; free: boolean; values: string }[];
}

// The shapes of the core's replies that several parts of the page use.

export interface Edit {
  key: string;
  value: string;
}

export interface Setting {
  key: string;
  label: string;
  kind: 'flag' | 'choice' | 'number' | 'integer' | 'list' | 'text';
  value: string;
  menu: string[];
  applies: boolean;
  allowed: string;
  help: string;
}

/** From `link.describe`. Where there are errors, it describes the nearest usable setup. */
export interface Description {
  link: string;
  /** The link without what only affects the display. */
  run_link: string;
  preset: string;
  learns_strings: boolean;
  lacks_table: boolean;
  warnings: string[];
  errors: string[];
  /** Why the settings, each of them allowed, cannot be trained together. */
  obstacle: string | null;
  settings: Record<string, Setting | undefined>;
  shape: number[];
  most_layers: number;
  most_neurons: number;
  hidden: string[];
  hideable: string[];
  playground_address: string;
}

export type Metric = 'train_loss' | 'test_loss' | 'train_accuracy' | 'test_accuracy';
export type Metrics = Record<Metric, number | null> & { diverged?: true };
export type Spread = Record<
  'lowest' | 'lower_quartile' | 'median' | 'upper_quartile' | 'highest',
  number | null
>;
export type Curve = Record<Metric, Spread[]> & { epochs: number[] };

/** One square picture or several; see apps/wasm/pictures.h. */
export interface Pictures {
  side: number;
  cells: Uint8Array;
}

export interface Points {
  x: Float32Array;
  y: Float32Array;
  target: Float32Array;
  count: number;
}

export interface Plane {
  axes: { label: string; low: number; high: number; categories: string[] }[];
  held: { name: string; value: string }[];
  note: string | null;
  columns: string[];
  /** The places of the axes among the columns. */
  pair: number[];
  /** Empty for regression. */
  classes: string[];
  train: Points;
  test: Points;
}

/** From the work `seeds`. */
export interface SeedRuns {
  link: string;
  epochs: number;
  median: Metrics;
  spread: Record<Metric, Spread>;
  curve: Curve;
  runs: (Metrics & { seed: string; map?: Pictures })[];
  /** Of the first run, if it has a map. */
  plane?: Plane;
}

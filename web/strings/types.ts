// What the core says about schemes, races and networks for strings.

export interface Scheme {
  name: string;
  transforms: string[];
}

export interface ScriptError {
  line: number;
  column: number;
  problem: string;
}

export interface Preview {
  errors: (ScriptError | null)[];
  pairs: { before: string; after: string }[];
  changed: number;
}

export interface Basics {
  built_in: Scheme[];
  methods: { example: string; help: string }[];
}

export interface Linked {
  preset: ModelName;
  schemes: Scheme[];
  built_in: string | null;
  task: Record<string, string>;
  edits: Record<string, string>;
  warnings: string[];
}

export type ModelName = 'single' | 'two-layer' | 'multi-track' | 'best';

export interface RacePoint {
  examples: number;
  mean: number;
  sd: number;
}

export interface RaceCurve {
  model: ModelName;
  mean: number;
  sd: number;
  examples_to_80: number | null;
  learning_rate: number;
  diverged_trials: number;
  curve: RacePoint[];
}

export interface RaceResult {
  trials: number;
  models: RaceCurve[];
  human: { examples: number; accuracy: number; caveat: string };
  csv: string;
}

export interface InputGroup {
  key: string;
  label: string;
  first: number;
  count: number;
}

export interface Track {
  layers: { layer: number; width: number; activation: string }[];
  /** The share of test strings on which all its logits are 0. */
  silent: number;
  /** For each output, and within it each input. */
  importance: number[][];
}

export interface NetworkView {
  schemes: string[];
  length: number;
  inputs: string[];
  groups: InputGroup[];
  step: number;
  steps: number;
  metrics: { test_accuracy: number | null };
  tracks: Track[];
  importance: number[][];
}

export interface Probe {
  entries: { input: number; value: number }[];
  outputs: (number | null)[][];
  probabilities: (number | null)[];
  choice: number;
}

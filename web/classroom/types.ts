// The shapes of the replies of apps/wasm/classroom.cc.
import type { Curve, Metric, Metrics, Spread } from '../core/types';

/** A challenge's file; docs/teachers.md describes the keys. */
export interface ChallengeFile {
  nnlab_challenge: 1;
  setup: string;
  title?: string;
  text?: string;
  goal?: string | string[];
  seeds: number | string;
  pass_share?: number;
  locked?: string[];
  allowed?: Record<string, string[]>;
  required_inputs?: string[];
  most_changes?: number | string;
  menus?: string;
  hints?: string[];
  doctor?: boolean;
  points: Record<'causes' | 'explanation' | 'fix', number>;
  causes?: string[];
}

export interface Challenge {
  file: ChallengeFile;
  students_link: string;
  teachers_link: string;
  fingerprint: string;
  goal: string;
  rules: string[];
  warnings: string[];
  locked: string[];
  allowed: Record<string, string[]>;
}

export interface Review {
  changes: number;
  changes_in_words: string[];
  rules_broken: string[];
  notes: string[];
}

export interface Grade extends Review {
  name: string;
  line: number;
  verdict: string;
  solved: boolean;
  error: string | null;
  link: string | null;
  /** The goal's metric on the seed that decides, or its median. */
  value: number | null;
  pass_rate: number | null;
  runs: { seed: string; value: number | null; passes: boolean }[];
  causes: string[];
  hints_seen: number;
  explanation: string;
  points: number;
}

export interface Grading {
  challenge: Challenge;
  metric: string;
  summary: string;
  warnings: string[];
  answers: Grade[];
  csv: string;
}

export interface FigureRow {
  label: string;
  series: string;
  link: string;
  median: Metrics;
  spread: Record<Metric, Spread>;
  pass_rate?: number;
  published?: { metric: Metric; value: number };
  middle_half?: { low: number; high: number; inside: boolean };
  curve: Curve;
  step: { weight: Record<'before' | 'rate' | 'direction' | 'after', number> };
}

export interface Figure {
  kind: 'table' | 'curves' | 'trend' | 'boundaries' | 'step';
  caption: string;
  axis: string;
  metrics: Metric[];
  seeds: number;
  goal: string | null;
  bound: number | null;
  done: boolean;
  rows: FigureRow[];
}

export interface Lesson {
  solution: string | null;
  sections: { heading: string; text: string; figure: Figure | null }[];
}

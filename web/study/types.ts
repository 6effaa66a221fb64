// The JSON of report/studies.h and apps/server.

export interface Outline {
  names: string[];
  length: number;
  window: number;
  threshold: number;
  questions: number;
  chance: number;
}

export interface Question {
  number: number;
  text: string;
}

/** The choice that counted, the right scheme, and the next question if the test goes on. */
export interface Marked {
  choice: number;
  scheme: number;
  question: Question | null;
}

export interface Performance {
  passed: boolean;
  questions: number;
  highest_score: number;
  right: number;
  lead: number[];
  recent: number[];
}

export interface Ending extends Performance {
  guessing: number;
  networks: (Performance & { model: string })[];
}

/** A number that is null takes its usual value. */
export interface TestChoices {
  schemes: string;
  length: number | null;
  window: number | null;
  threshold: number | null;
  questions: number | null;
}

export interface StudySummary {
  id: string;
  name: string;
  open: boolean;
  path: string;
  participants: number;
  finished: number;
  answers: number;
}

export interface Study extends StudySummary, Outline {
  schemes: string;
  code: string;
  guessing: number;
  warnings: string[];
}

export interface Session {
  session: number;
  participant: string;
  attempt: number;
  result: 'passed' | 'failed' | 'unfinished';
  questions: number;
  right: number;
  code: string;
  started_at: string;
}

export interface Results {
  study: Study;
  participants: number;
  finished: number;
  passed: number;
  pass_rate: number | null;
  pass_rate_interval: [number, number] | null;
  questions_to_pass: { mean: number; median: number } | null;
  curves: { name: string; accuracy: number | null; smoothed: number[] }[];
  sessions: Session[];
}

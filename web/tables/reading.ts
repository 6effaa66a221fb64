// How the core reads the table on screen; see TableJson in src/nnlab/report/tables.h.
import { useCall, type Asked } from '../core/hooks';
import { shown } from '../lab/state';

export interface Column {
  number: number;
  name: string;
  use: 'number' | 'category' | 'left out' | 'label';
  chosen: boolean;
  reason: string;
  missing: number;
  lowest?: number;
  highest?: number;
  categories?: Record<string, number>;
}

export interface Reading {
  file: string;
  format: { separator: string; decimal: string; header: boolean; title_lines: number };
  rows: number;
  columns: Column[];
  label: string;
  classes: Record<string, number>;
}

export function useReading(): Asked<Reading> {
  const description = shown.value;
  const ready = description?.preset === 'table' && !description.lacks_table;
  return useCall('table.describe', ready ? { link: description.link } : undefined);
}

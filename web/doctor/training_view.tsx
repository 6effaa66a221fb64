import type { JSX } from 'preact';
import { metricLabels, metrics, showMetric } from '../ui/metrics';
import { Warnings } from '../ui/notice';
import { Table } from '../ui/table';
import { Boundary, LossCurves } from './picture';
import type { Training } from './types';

const listedSeeds = 100;

export function TrainingView({ training }: { training: Training }): JSX.Element {
  const { runs, median, picture, warnings } = training;
  const present = metrics.filter((metric) =>
    runs.some((run) => run.diverged || run[metric] !== null),
  );
  const rows = [
    ...(runs.length > 1 ? [{ ...median, seed: `median of ${runs.length}` }] : []),
    ...runs.slice(0, listedSeeds),
  ];
  return (
    <div class="stack">
      <Warnings of={warnings} />
      <div class="columns">
        <div class="stack">
          <LossCurves title="Loss" picture={picture} />
          <Table
            label="Seeds"
            headings={['Seed', ...present.map((metric) => metricLabels[metric])]}
            rows={rows.map((row) => [
              row.seed,
              ...present.map((metric) => showMetric(row, metric)),
            ])}
          />
          {runs.length > listedSeeds && <p class="fine">The first {listedSeeds} seeds.</p>}
        </div>
        <Boundary title="Output on the first seed" picture={picture} />
      </div>
    </div>
  );
}

import type { JSX } from 'preact';
import { Notice } from '../ui/notice';
import { metricLabels, metrics, showMetric } from './metrics';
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
      {warnings.map((warning) => (
        <Notice key={warning} kind="warning">
          {warning}
        </Notice>
      ))}
      <div class="columns">
        <div class="stack">
          <LossCurves title="Loss" picture={picture} />
          <div class="scrolls" tabindex={0}>
            <table class="numbers">
              {runs.length > listedSeeds && <caption>The first {listedSeeds} seeds</caption>}
              <thead>
                <tr>
                  <th>Seed</th>
                  {present.map((metric) => (
                    <th key={metric}>{metricLabels[metric]}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map((row, place) => (
                  <tr key={place}>
                    <td>{row.seed}</td>
                    {present.map((metric) => (
                      <td key={metric}>{showMetric(row, metric)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        </div>
        <Boundary title="Output on the first seed" picture={picture} />
      </div>
    </div>
  );
}

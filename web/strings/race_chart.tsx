import type { JSX } from 'preact';
import { LineChart, type Series } from '../ui/chart';
import { aboutModel } from './models';
import {} from './state';
import type { RaceCurve, RaceResult } from './types';

function seriesOf({ curve }: RaceCurve, colour: string): Series {
  const x = curve.map(({ examples }) => Math.max(1, examples));
  return { colour, x, y: curve.map(({ mean }) => mean) };
}

interface Props {
  own: RaceCurve;
  result: RaceResult;
  marksPeople: boolean;
}

/** One model's mean and spread, over the others' means. All charts of a race share their axes. */
export function RaceChart({ own, result: { models, human }, marksPeople }: Props): JSX.Element {
  const lows = models.flatMap(({ curve }) => curve.map(({ mean, sd }) => mean - sd));
  const floor = Math.max(0, Math.min(0.5, ...lows));
  const band = {
    low: own.curve.map(({ mean, sd }) => Math.max(floor, mean - sd)),
    high: own.curve.map(({ mean, sd }) => Math.min(1, mean + sd)),
  };
  const room: Series = { colour: 'none', x: [1, 100], y: [] }; // For the people's mark and its label.
  const others = models.filter((other) => other !== own);
  return (
    <LineChart
      title={`${aboutModel[own.model].title}: test accuracy against examples seen`}
      series={[
        room,
        ...others.map((other) => seriesOf(other, 'var(--edge-line)')),
        { ...seriesOf(own, 'var(--test)'), band },
      ]}
      xLabel="Examples seen"
      xLog
      height={280}
      yRange={[floor, 1]}
      yFormat=".0%"
      points={marksPeople ? [{ x: human.examples, y: human.accuracy, label: 'people*' }] : []}
    />
  );
}

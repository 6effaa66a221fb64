// A lesson's figures, drawn from runs that have just been made.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useWork } from '../core/hooks';
import type { Metric, SeedRuns } from '../core/types';
import { Link } from '../shell/link';
import { LineChart, type Series, seriesOfCurve } from '../ui/chart';
import { showLoss, showShare } from '../ui/format';
import { OutputMap } from '../ui/map';
import { metricLabels } from '../ui/metrics';
import { classColour } from '../ui/palette';
import { Stat } from '../ui/stat';
import { Table } from '../ui/table';
import type { Figure, FigureRow } from './types';

/** Both metrics of one setup take the lab's colours. Several setups take a colour each. */
function styleOf(figure: Figure, metric: Metric, label: string, index: number): [string, string] {
  if (figure.metrics.length === 1) return [classColour(index), label || metricLabels[metric]];
  return [metric.startsWith('train') ? 'var(--train)' : 'var(--test)', metricLabels[metric]];
}

const curvesOf = (figure: Figure): Series[] =>
  figure.rows.flatMap(({ curve, label }, index) =>
    figure.metrics.map((metric) =>
      seriesOfCurve(curve, metric, ...styleOf(figure, metric, label, index)),
    ),
  );

function trendsOf(figure: Figure): Series[] {
  return [...new Set(figure.rows.map(({ series }) => series))].flatMap((series, index) =>
    figure.metrics.map((metric) => {
      const rows = figure.rows.filter((row) => row.series === series);
      const spreads = rows.map(({ spread }) => spread[metric]);
      const [colour, name] = styleOf(figure, metric, series, index);
      const band = {
        low: spreads.map((at) => at.lower_quartile),
        high: spreads.map((at) => at.upper_quartile),
      };
      return {
        name,
        colour,
        band,
        dots: true,
        x: rows.map(({ label }) => parseFloat(label)),
        y: spreads.map((at) => at.median),
      };
    }),
  );
}

function Chart({ figure }: { figure: Figure }): JSX.Element {
  const trend = figure.kind === 'trend';
  const series = trend ? trendsOf(figure) : curvesOf(figure);
  const along = Array.from(series[0].x);
  const levels = figure.bound === null ? [] : [{ y: figure.bound, label: 'goal' }];
  return (
    <LineChart
      title={figure.caption}
      series={series}
      height={260}
      levels={levels}
      xLabel={trend ? figure.axis : 'Epoch'}
      xLog={trend && Math.max(...along) > 50 * Math.min(...along)}
    />
  );
}

function Boundary({ row }: { row: FigureRow }): JSX.Element {
  const work = useWork<SeedRuns>('seeds');
  useEffect(() => work.start({ link: row.link, seeds: 1, maps: 1 }), [row.link]);
  const plane = work.result?.plane;
  return (
    <div>
      <p>
        <Link view="lab" hash={row.link}>
          {row.label}
        </Link>{' '}
        <span class="fine">test loss {showLoss(row.median.test_loss)}</span>
      </p>
      {plane && <OutputMap title={row.label} plane={plane} picture={work.result?.runs[0].map} />}
    </div>
  );
}

function Step({ row }: { row: FigureRow }): JSX.Element {
  const { before, rate, direction, after } = row.step.weight;
  const terms = {
    'Weight before': before,
    '− learning rate': rate,
    '× gradient': direction,
    '= weight after': after,
  };
  return (
    <>
      <dl class="stats">
        {Object.entries(terms).map(([name, value]) => (
          <Stat key={name} name={name}>
            {value.toFixed(4)}
          </Stat>
        ))}
      </dl>
      <p>
        <Link view="lab" hash={row.link}>
          Take this step yourself in the lab
        </Link>
      </p>
    </>
  );
}

function Numbers({ figure }: { figure: Figure }): JSX.Element {
  const compared = figure.rows.some(({ published }) => published);
  const rows = figure.rows.map(
    ({ label, series, link, median, pass_rate, published, middle_half: half }) => [
      <Link view="lab" hash={link}>
        {series ? `${series}: ${label}` : label}
      </Link>,
      showLoss(median.train_loss),
      showLoss(median.test_loss),
      showShare(pass_rate, 0),
      published && `${published.metric === 'train_loss' ? 'training ' : ''}${published.value}`,
      half && `${half.low.toFixed(3)}–${half.high.toFixed(3)}`,
    ],
  );
  return (
    <>
      <Table
        label={figure.caption}
        headings={[
          'Setup',
          'Training loss',
          'Test loss',
          figure.goal !== null && 'Passes',
          compared && 'Published',
          compared && 'Expected test loss',
        ]}
        rows={rows}
      />
      {figure.goal && <p class="fine">A pass is {figure.goal}.</p>}
    </>
  );
}

export function LessonFigure({ figure }: { figure: Figure }): JSX.Element {
  const { kind, rows, seeds } = figure;
  if (!figure.done) return <div class="pending muted">Training…</div>;
  const charted = kind === 'curves' || kind === 'trend';
  return (
    <div class="stack">
      {charted && <Chart figure={figure} />}
      {kind === 'table' && <Numbers figure={figure} />}
      {kind === 'step' && <Step row={rows[0]} />}
      {kind === 'boundaries' && (
        <div class="boundaries">
          {rows.map((row) => (
            <Boundary key={row.link} row={row} />
          ))}
        </div>
      )}
      <p class="fine">
        {figure.caption}
        {seeds > 1 &&
          ` Medians of ${seeds} seeds${charted ? ', in a band that holds the middle half' : ''}.`}
      </p>
      {charted && (
        <details>
          <summary>The numbers, and links to the lab</summary>
          <Numbers figure={figure} />
        </details>
      )}
    </div>
  );
}

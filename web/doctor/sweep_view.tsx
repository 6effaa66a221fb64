import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Metric } from '../core/types';
import { LineChart, type Series } from '../ui/chart';
import { Menu } from '../ui/fields';
import { showLoss, showShare } from '../ui/format';
import { partsOfGoal } from '../ui/goal';
import { isLoss, metricLabels, metrics, showMetric } from '../ui/metrics';
import { Notice, Warnings } from '../ui/notice';
import { wordFor } from '../ui/words';
import type { AxisValue, Sweep, SweepRow } from './types';

type Figure = Metric | 'pass_rate';

interface Plot {
  sweep: Sweep;
  figure: Figure;
  chosen?: SweepRow;
  onChoose(row: SweepRow): void;
}

const labelOf = (figure: Figure): string =>
  figure === 'pass_rate' ? 'Pass rate' : metricLabels[figure];
const valueOf = (row: SweepRow, figure: Figure): number | null =>
  figure === 'pass_rate' ? row.pass_rate : row.median[figure];
const textOf = (row: SweepRow, figure: Figure): string =>
  figure === 'pass_rate' ? showShare(row.pass_rate, 0) : showMetric(row.median, figure);
const wordOf = (value: AxisValue): string =>
  typeof value === 'boolean' ? (value ? 'On' : 'Off') : wordFor(`${value}`);
const nameOf = ({ axes }: Sweep, row: SweepRow): string =>
  axes.map(({ key, label }) => `${label} ${wordOf(row.settings[key])}`).join(', ');

/** From 0 for the worst row to 1 for the best. Losses are compared by their ratios. */
function shading({ sweep, figure }: Plot): (row: SweepRow) => number {
  const merit = (row: SweepRow): number => {
    const value = valueOf(row, figure) ?? NaN;
    return isLoss(figure) ? -Math.log(value + 0.001) : value;
  };
  const merits = sweep.rows
    .map(merit)
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const [worst, best] = [merits[0], merits[merits.length - 1]];
  return (row) => (merit(row) - worst) / (best - worst) || 0;
}

function Line({ sweep, figure, chosen, onChoose }: Plot): JSX.Element | null {
  const [{ key, label, values }] = sweep.axes;
  if (values.length < 2 || values.some((value) => typeof value !== 'number')) return null;
  const at = (row: SweepRow): number => Number(row.settings[key]);
  const rows = sweep.rows.toSorted((a, b) => at(a) - at(b));
  const x = rows.map(at);
  const seriesOf = (shown: Figure, colour: string): Series => ({
    name: labelOf(shown).toLowerCase(),
    colour,
    x,
    y: rows.map((row) => valueOf(row, shown)),
    dots: true,
    dashed: shown !== figure,
    band:
      shown === 'pass_rate'
        ? undefined
        : {
            low: rows.map((row) => row.spread[shown].lower_quartile),
            high: rows.map((row) => row.spread[shown].upper_quartile),
          },
  });
  const trained = figure.startsWith('test')
    ? [seriesOf(figure.replace('test', 'train') as Metric, 'var(--train)')]
    : [];
  const [low, high] = [Math.min(...values.map(Number)), Math.max(...values.map(Number))];
  const xLog = low > 0 && high >= 50 * low;
  const distance = (row: SweepRow, to: number): number =>
    Math.abs(xLog ? Math.log(at(row) / to) : at(row) - to);
  const pick = (to: number): void => {
    const nearest = rows.reduce((best, row) =>
      distance(row, to) < distance(best, to) ? row : best,
    );
    if (nearest !== chosen) onChoose(nearest);
  };
  return (
    <LineChart
      title={`${labelOf(figure)} by ${label.toLowerCase()}`}
      xLabel={label}
      xLog={xLog}
      height={300}
      yFormat={isLoss(figure) ? undefined : '.0%'}
      series={[...trained, seriesOf(figure, 'var(--test)')]}
      cursor={chosen && at(chosen)}
      onPick={pick}
    />
  );
}

function Cell({
  plot,
  row,
  shade,
}: {
  plot: Plot;
  row?: SweepRow;
  shade(row: SweepRow): number;
}): JSX.Element {
  if (!row) return <td class="doctor-cell" />;
  const text = textOf(row, plot.figure);
  return (
    <td class="doctor-cell">
      <button
        style={{ '--shade': `${(55 * shade(row)).toFixed(0)}%` }}
        aria-label={`${nameOf(plot.sweep, row)}: ${text}`}
        aria-pressed={row.index === plot.chosen?.index}
        onClick={() => plot.onChoose(row)}
      >
        {text}
      </button>
    </td>
  );
}

function HeatMap(plot: Plot): JSX.Element {
  const [down, across] = plot.sweep.axes;
  const shade = shading(plot);
  return (
    <table class="doctor-heat">
      <thead>
        <tr>
          <td />
          <th colspan={across.values.length}>{across.label}</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="col">{down.label}</th>{' '}
          {across.values.map((value) => (
            <th key={`${value}`} scope="col">
              {wordOf(value)}
            </th>
          ))}
        </tr>
        {down.values.map((value, line) => (
          <tr key={`${value}`}>
            <th scope="row">{wordOf(value)}</th>
            {across.values.map((_, column) => (
              <Cell
                key={column}
                plot={plot}
                shade={shade}
                row={plot.sweep.rows[line * across.values.length + column]}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function List(plot: Plot): JSX.Element {
  const { sweep, figure } = plot;
  const shade = shading(plot);
  const metric = figure === 'pass_rate' ? 'test_loss' : figure;
  const show = isLoss(metric) ? showLoss : showShare;
  return (
    <table class="doctor-list">
      <thead>
        <tr>
          {sweep.axes.map(({ key, label }) => (
            <th key={key}>{label}</th>
          ))}
          <th>{labelOf(figure)}</th>
          <th>Middle half{metric === figure ? '' : ', test loss'}</th>
          {metric === figure && <th>Pass rate</th>}
        </tr>
      </thead>
      <tbody>
        {sweep.rows.map((row) => (
          <tr key={row.index}>
            {sweep.axes.map(({ key }) => (
              <td key={key}>{wordOf(row.settings[key])}</td>
            ))}
            <Cell plot={plot} row={row} shade={shade} />
            <td>
              {show(row.spread[metric].lower_quartile)} to {show(row.spread[metric].upper_quartile)}
            </td>
            {metric === figure && <td>{textOf(row, 'pass_rate')}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  sweep: Sweep;
  /** Opens a row's run. Without it, the row's link is shown. */
  onOpen?(link: string): void;
}

export function SweepView({ sweep, onOpen }: Props): JSX.Element {
  const [figure, setFigure] = useState<Figure>(partsOfGoal(sweep.goal).metric);
  const [index, setIndex] = useState<number>();
  const chosen = index === undefined ? undefined : sweep.rows.at(index);
  const onChoose = (row: SweepRow): void => {
    setIndex(row.index);
    onOpen?.(row.link);
  };
  const plot = { sweep, figure, chosen, onChoose };
  const present = metrics.filter(
    (metric) => metric === figure || sweep.rows.some((row) => row.median[metric] !== null),
  );
  return (
    <div class="stack doctor-sweep">
      {' '}
      <Warnings of={sweep.warnings} />
      <div class="row bottom">
        <Menu
          label="Show"
          value={figure}
          options={[...present, 'pass_rate' as const].map((each) => [each, labelOf(each)])}
          onChoose={setFigure}
        />
        <p class="fine">
          {sweep.rows.length < sweep.row_count &&
            `${sweep.rows.length} of ${sweep.row_count} so far. `}
          Medians over {sweep.seeds} seeds. A pass is {sweep.goal_in_words}. A stronger colour is
          better. Pick a cell to {onOpen ? 'open its run' : 'see its link'}.
        </p>
      </div>
      <div class="columns">
        {sweep.axes.length === 1 && sweep.rows.length > 0 && <Line {...plot} />}
        <div class="scrolls">
          {sweep.axes.length === 2 ? <HeatMap {...plot} /> : <List {...plot} />}
        </div>
      </div>
      {chosen && (
        <Notice>
          {nameOf(sweep, chosen)}: test loss {textOf(chosen, 'test_loss')}, passing on{' '}
          {textOf(chosen, 'pass_rate')} of the seeds.
          {onOpen ? ' It was opened in the lab above.' : <code>{chosen.link}</code>}
        </Notice>
      )}
    </div>
  );
}

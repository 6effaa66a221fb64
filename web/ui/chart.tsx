import { scaleLinear, scaleLog } from 'd3-scale';
import type { JSX } from 'preact';
import type { Curve, Metric } from '../core/types';
import { showTick } from './format';
import { SaveFigure } from './save';
import { useWidth } from './use_width';

type Values = ArrayLike<number | null>;

export interface Series {
  /** Series without a name are left out of the legend. */
  name?: string;
  colour: string;
  x: ArrayLike<number>;
  y: Values;
  band?: { low: Values; high: Values };
  dashed?: boolean;
  dots?: boolean;
}

interface Props {
  /** What the chart shows, for screen readers and for the name of its file. */
  title: string;
  series: Series[];
  xLabel: string;
  height?: number;
  xLog?: boolean;
  /** The least range of each axis. */
  xReach?: number;
  yRange?: [number, number];
  yFormat?: string;
  levels?: { y: number; label: string }[];
  points?: { x: number; y: number; label: string }[];
  /** A stretch of the x axis to highlight. */
  span?: [number, number];
  cursor?: number;
  /** Called with x on a press or a drag. */
  onPick?(x: number): void;
}

/** The median of a curve over seeds, within the band of its middle half. */
export function seriesOfCurve(curve: Curve, metric: Metric, colour: string, name?: string): Series {
  const points = curve[metric];
  const band = {
    low: points.map((p) => p.lower_quartile),
    high: points.map((p) => p.upper_quartile),
  };
  return { name, colour, x: curve.epochs, y: points.map((p) => p.median), band };
}

const finite = (value: number | null): value is number => value !== null && Number.isFinite(value);

function extent(lists: Values[], [low, high]: number[]): [number, number] {
  for (const list of lists) {
    for (let index = 0; index < list.length; index++) {
      const value = list[index];
      if (finite(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
    }
  }
  return low < high ? [low, high] : low === high ? [low, low + 1] : [0, 1];
}

const margin = { left: 40, right: 14, top: 8, bottom: 34 };

export function LineChart(props: Props): JSX.Element {
  const { title, series, height = 220, levels = [], points = [], span, cursor, onPick } = props;
  const [figure, width] = useWidth<HTMLElement>();
  const [right, bottom] = [Math.max(width, 100) - margin.right, height - margin.bottom];
  const xs = extent(
    series.map(({ x }) => x),
    props.xReach ? [0, props.xReach] : [Infinity, -Infinity],
  );
  const ys = series.flatMap(({ y, band }) => [y, band?.high ?? []]);
  const x = (props.xLog ? scaleLog() : scaleLinear()).domain(xs).range([margin.left, right]);
  const y = scaleLinear(extent([...ys, levels.map((level) => level.y)], props.yRange ?? [0, 0]), [
    bottom,
    margin.top,
  ]).nice(4);
  const xCount = Math.max(2, width / 90);
  const [xFormat, yFormat] = [
    x.tickFormat(xCount, props.xLog ? '~g' : ',~f'),
    props.yFormat ? y.tickFormat(4, props.yFormat) : showTick,
  ];

  const trace = (along: ArrayLike<number>, values: Values): string[] =>
    Array.from(along).flatMap((at, index) => {
      const value = values[index];
      return finite(value) ? `${x(at).toFixed(1)},${y(value).toFixed(1)}` : [];
    });
  const pick = (event: PointerEvent): void => {
    if (!onPick || event.buttons !== 1) return;
    const svg = event.currentTarget as SVGElement;
    svg.setPointerCapture(event.pointerId);
    onPick(
      x
        .copy()
        .clamp(true)
        .invert(event.clientX - svg.getBoundingClientRect().left),
    );
  };

  return (
    <figure class="figure" ref={figure}>
      <svg
        height={height}
        role="img"
        aria-label={title}
        onPointerDown={pick}
        onPointerMove={pick}
        style={onPick && { cursor: 'ew-resize', touchAction: 'pan-y' }}
      >
        {span && (
          <rect
            x={x(span[0])}
            width={Math.max(2, x(Math.min(span[1], xs[1])) - x(span[0]))}
            y={margin.top}
            height={bottom - margin.top}
            fill="var(--mark)"
            opacity="0.2"
          />
        )}
        {y.ticks(4).map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <line class="grid" x1={margin.left} x2={right} />
            <text x={margin.left - 6} dy="0.32em" text-anchor="end">
              {yFormat(tick)}
            </text>
          </g>
        ))}
        {x.ticks(xCount).map((tick) => (
          <text key={tick} x={x(tick)} y={bottom + 15} text-anchor="middle">
            {xFormat(tick)}
          </text>
        ))}
        <text x={(margin.left + right) / 2} y={height - 4} text-anchor="middle">
          {props.xLabel}
        </text>
        {series.map(({ x: along, y: values, band, colour, dashed, dots }, index) => (
          <g key={index}>
            {band && (
              <polygon
                points={[...trace(along, band.low), ...trace(along, band.high).reverse()].join(' ')}
                fill={colour}
                opacity="0.16"
              />
            )}
            <polyline
              points={trace(along, values).join(' ')}
              fill="none"
              stroke={colour}
              stroke-width="1.700"
              stroke-linejoin="bevel"
              stroke-dasharray={dashed ? '4 3' : undefined}
            />
            {dots && (
              <path
                d={trace(along, values)
                  .map((at) => `M${at}h0`)
                  .join('')}
                stroke={colour}
                stroke-width="7"
                stroke-linecap="round"
              />
            )}
          </g>
        ))}
        {levels.map((level) => (
          <g key={level.label} transform={`translate(0 ${y(level.y)})`}>
            <line x1={margin.left} x2={right} stroke="var(--muted)" stroke-dasharray="2 3" />
            <text class="over" x={right} y="-3" text-anchor="end">
              {level.label}
            </text>
          </g>
        ))}
        {points.map((point) => (
          <g key={point.label} transform={`translate(${x(point.x)} ${y(point.y)})`}>
            <circle r="4.500" fill="var(--mark)" stroke="var(--ink)" />
            <text class="over" x="8" y="14">
              {point.label}
            </text>
          </g>
        ))}
        {cursor !== undefined && (
          <line x1={x(cursor)} x2={x(cursor)} y1={margin.top} y2={bottom} stroke="var(--ink)" />
        )}
      </svg>
      <figcaption>
        {series
          .filter(({ name }) => name)
          .map(({ name, colour, dashed }) => (
            <span key={name}>
              <svg width="16" height="10" aria-hidden="true">
                <path
                  d="M0 5h16"
                  stroke={colour}
                  stroke-width="2.500"
                  stroke-dasharray={dashed ? '4 2' : undefined}
                />
              </svg>
              {name}
            </span>
          ))}
        <SaveFigure name={title} />
      </figcaption>
    </figure>
  );
}

import { scaleLinear } from 'd3-scale';
import type { CSSProperties, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Pictures, Plane, Points } from '../core/types';
import { shorten, showTick } from './format';
import { classColour, classMarker, signColour, toImage } from './palette';
import { SaveFigure } from './save';
import { useWidth } from './use_width';

type Scale = (value: number) => number;

interface HeatProps {
  picture: Pictures;
  opacity?: number;
  discrete?: boolean;
  style?: CSSProperties;
}

/** A bare heat map, which its style or its parent's CSS sizes. */
export function Heat({ picture, opacity = 0.85, discrete, style }: HeatProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current!.getContext('2d')!.putImageData(toImage(picture, opacity, discrete), 0, 0);
  }, [picture, opacity, discrete]);
  return (
    <canvas
      ref={canvas}
      width={picture.side}
      height={picture.side}
      style={style}
      aria-hidden="true"
    />
  );
}

interface MarkerProps {
  points: Points;
  classifies: boolean;
  x: Scale;
  y: Scale;
  area: number;
  hollow?: boolean;
}

/** Training points are filled, and test points hollow. */
function Markers({ points, classifies, x, y, area, hollow }: MarkerProps): JSX.Element {
  const markers = Array.from(points.target, (target, row) => {
    const [across, up] = [x(points.x[row]), y(points.y[row])];
    if (!Number.isFinite(across + up)) return null;
    const colour = classifies ? classColour(target) : signColour(target);
    return (
      <path
        key={row}
        d={classMarker(classifies ? target : Number(target < 0), area)}
        transform={`translate(${across.toFixed(1)} ${up.toFixed(1)})`}
        fill={hollow ? 'none' : colour}
        stroke={hollow ? colour : 'var(--panel)'}
        fill-opacity={classifies ? undefined : 0.1 + Math.min(0.9, Math.abs(target))}
      />
    );
  });
  return (
    <g class={hollow ? 'test-points' : 'train-points'} stroke-width={hollow ? 1.5 : area / 40}>
      {markers}
    </g>
  );
}

function Legend({ classes }: { classes: string[] }): JSX.Element {
  const names = classes.length ? classes : ['higher', 'lower'];
  return (
    <>
      {names.slice(0, 12).map((name, index) => (
        <span key={index}>
          <svg width="12" height="12" viewBox="-6 -6 12 12" aria-hidden="true">
            <path d={classMarker(index, 46)} fill={classColour(index)} />
          </svg>
          {name}
        </span>
      ))}
    </>
  );
}

interface Props {
  title: string;
  plane: Plane;
  picture?: Pictures;
  showTest?: boolean;
  discrete?: boolean;
  /** A point to ring. */
  marked?: number[];
}

const gutter = { left: 32, bottom: 20, top: 4, right: 6 };
const letterWidth = 7;
const leastPitch = 42; // Between the names of categories.

/** A network's output over the plane, under the data's points. It is as high as it is wide. */
export function OutputMap({
  title,
  plane,
  picture,
  showTest,
  discrete,
  marked,
}: Props): JSX.Element {
  const [figure, width] = useWidth<HTMLElement>();
  const side = Math.max(40, width - gutter.left - gutter.right);
  const [across, up] = plane.axes;
  const x = scaleLinear([across.low, across.high], [gutter.left, gutter.left + side]);
  const y = scaleLinear([up.low, up.high], [gutter.top + side, gutter.top]);
  const drawing = useMemo(() => {
    const common = { x, y, classifies: plane.classes.length > 0, area: side > 240 ? 30 : 16 };
    const ticks = ({ categories }: typeof up, scale: typeof x): [number, string][] => {
      if (!categories.length) return scale.ticks(5).map((tick) => [tick, showTick(tick)]);
      const stride = Math.ceil((categories.length * leastPitch) / side);
      const letters = Math.floor((side * stride) / categories.length / letterWidth);
      return categories.flatMap((name, index) =>
        index % stride ? [] : [[index, shorten(name, letters)]],
      );
    };
    return (
      <>
        <rect
          class="grid"
          x={gutter.left}
          y={gutter.top}
          width={side}
          height={side}
          rx="4"
          fill="none"
        />
        {ticks(across, x).map(([at, text]) => (
          <text key={at} x={x(at)} y={gutter.top + side + 14} text-anchor="middle">
            {text}
          </text>
        ))}
        {ticks(up, y).map(([at, text]) => (
          <text
            key={at}
            transform={`translate(${gutter.left - 5} ${y(at)}) rotate(${up.categories.length ? -90 : 0})`}
            dy={up.categories.length ? 0 : '0.32em'}
            text-anchor={up.categories.length ? 'middle' : 'end'}
          >
            {text}
          </text>
        ))}
        <Markers points={plane.train} {...common} />
        {showTest && <Markers points={plane.test} {...common} hollow />}
        <text class="over" x={gutter.left + side - 4} y={gutter.top + side - 5} text-anchor="end">
          {shorten(across.label, side / letterWidth)} →
        </text>
        <text class="over" x={gutter.left + 4} y={gutter.top + 13}>
          ↑ {shorten(up.label, side / letterWidth)}
        </text>
      </>
    );
  }, [plane, side, showTest]);
  const place = {
    left: `${gutter.left}px`,
    top: `${gutter.top}px`,
    width: `${side}px`,
    height: `${side}px`,
  };
  return (
    <figure class="figure" ref={figure}>
      <div class="plot">
        {picture && <Heat picture={picture} opacity={0.5} discrete={discrete} style={place} />}
        <svg
          height={side + gutter.top + gutter.bottom}
          role="img"
          aria-label={`${title}, over ${across.label} and ${up.label}`}
          style={{ willChange: 'transform' }}
        >
          {drawing}
          {marked && (
            <circle
              class="marked"
              cx={x(marked[0])}
              cy={y(marked[1])}
              r="9"
              fill="none"
              stroke="var(--ink)"
              stroke-width="2.500"
            />
          )}
        </svg>
      </div>
      <figcaption>
        <Legend classes={plane.classes} />
        <SaveFigure name={title} />
      </figcaption>
    </figure>
  );
}

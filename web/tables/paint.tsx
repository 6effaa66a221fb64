import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../ui/format';
import { classColour, classMarker } from '../ui/palette';
import { download } from '../ui/save';

interface Point {
  x: number;
  y: number;
  brush: number;
}

const reach = 6; // The Playground's square.
const pixels = 25; // To a unit.
const spacing = 0.35;
const brushes = ['Blue', 'Red', 'Green', 'Amber'];
const arrows: Record<string, number[] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Each stroke's points. They outlast the component, so that a painting can be trained and changed. */
const strokes = signal<Point[][]>([]);

const within = (value: number): number =>
  Number(Math.max(-reach, Math.min(reach, value)).toFixed(2));

/** Blue and red alone get TFMeter's labels. Any labels sort as the colours do. */
function csvOfPoints(points: Point[]): string {
  const labels = points.every(({ brush }) => brush < 2) ? ['1', '-1'] : ['A', 'B', 'C', 'D'];
  return `x,y,label\n${points.map(({ x, y, brush }) => `${x},${y},${labels[brush]}\n`).join('')}`;
}

function Canvas({ brush }: { brush: number }): JSX.Element {
  const [cursor, setCursor] = useState({ x: 0, y: 0 });
  const paint = (event: PointerEvent): void => {
    const svg = event.currentTarget as SVGSVGElement;
    const starts = event.type === 'pointerdown';
    if (starts) svg.setPointerCapture(event.pointerId);
    else if (!svg.hasPointerCapture(event.pointerId)) return;
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      svg.getScreenCTM()!.inverse(),
    );
    const point = { x: within(at.x / pixels), y: within(-at.y / pixels), brush };
    const stroke = starts ? [] : (strokes.value.at(-1) ?? []);
    const last = stroke.at(-1);
    if (last && Math.hypot(last.x - point.x, last.y - point.y) < spacing) return;
    strokes.value = [...(starts ? strokes.value : strokes.value.slice(0, -1)), [...stroke, point]];
  };
  const press = (event: KeyboardEvent): void => {
    const step = arrows[event.key];
    if (step) setCursor({ x: within(cursor.x + step[0] / 2), y: within(cursor.y + step[1] / 2) });
    else if (event.key === ' ' || event.key === 'Enter')
      strokes.value = [...strokes.value, [{ ...cursor, brush }]];
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const edge = reach * pixels + 6;
  return (
    <svg
      class="painting"
      viewBox={`${-edge} ${-edge} ${2 * edge} ${2 * edge}`}
      role="application"
      tabindex={0}
      aria-label="Painting area. Arrow keys move the brush, and Space adds a point."
      onPointerDown={paint}
      onPointerMove={paint}
      onKeyDown={press}
    >
      <path d={`M${-edge} 0H${edge}M0 ${-edge}V${edge}`} stroke="var(--line)" />
      {strokes.value.flat().map((point, index) => (
        <path
          key={index}
          d={classMarker(point.brush, 36)}
          fill={classColour(point.brush)}
          transform={`translate(${point.x * pixels} ${-point.y * pixels})`}
        />
      ))}
      <circle class="cursor" cx={cursor.x * pixels} cy={-cursor.y * pixels} r="7" />
    </svg>
  );
}

export function Paint({ onDone }: { onDone(csv: string): void }): JSX.Element {
  const [brush, setBrush] = useState(0);
  const points = strokes.value.flat();
  const usable = points.length >= 10 && points.some((point) => point.brush !== points[0].brush);
  return (
    <div class="paint">
      <Canvas brush={brush} />
      <div class="stack">
        <p class="muted">Click or drag to paint at least ten points, in two colours or more.</p>
        <div class="row" role="group" aria-label="Colour">
          {brushes.map((name, index) => (
            <button
              key={name}
              class="brush"
              aria-pressed={index === brush}
              onClick={() => setBrush(index)}
            >
              <svg width="14" height="14" viewBox="-7 -7 14 14" aria-hidden="true">
                <path d={classMarker(index, 64)} fill={classColour(index)} />
              </svg>
              {name}
            </button>
          ))}
        </div>
        <div class="row">
          <button
            disabled={!points.length}
            onClick={() => (strokes.value = strokes.value.slice(0, -1))}
          >
            Undo
          </button>
          <button disabled={!points.length} onClick={() => (strokes.value = [])}>
            Clear
          </button>
          <span class="muted" role="status">
            {plural(points.length, 'point')}
          </span>
        </div>
        <div class="row">
          <button class="primary" disabled={!usable} onClick={() => onDone(csvOfPoints(points))}>
            Use these points
          </button>
          <button
            disabled={!points.length}
            onClick={() => download('painted.csv', csvOfPoints(points), 'text/csv')}
          >
            Save as CSV
          </button>
        </div>
      </div>
    </div>
  );
}

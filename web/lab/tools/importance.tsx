import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Select } from '../../ui/fields';
import { shorten, showFixed, showNumber } from '../../ui/format';
import { signColour } from '../../ui/palette';
import { SaveFigure } from '../../ui/save';
import { useWidth } from '../../ui/use_width';

export interface Importance {
  outputs: string[];
  opposite: string[];
  inputs: { label: string; values: number[]; share: number }[];
}

const mostBars = 20;
const pitch = 22;

export function ImportanceChart({ outputs, opposite, inputs }: Importance): JSX.Element {
  const [figure, width] = useWidth<HTMLElement>();
  const [chosen, setChosen] = useState(0);
  const output = Math.min(chosen, outputs.length - 1);
  const bars =
    inputs.length > mostBars
      ? inputs.toSorted((a, b) => b.share - a.share).slice(0, mostBars)
      : inputs;
  const half = Math.max(10, (width - 160) / 2);
  const middle = 115 + half;
  const summary = bars
    .map(({ label, values }) => `${label} ${showNumber(values[output], 2)}`)
    .join(', ');
  return (
    <figure class="figure" ref={figure}>
      <svg height={bars.length * pitch + 4} role="img" aria-label={`Input importance: ${summary}`}>
        <line class="grid" x1={middle} x2={middle} y2="100%" />
        {bars.map(({ label, values: { [output]: value } }, row) => (
          <g key={row} transform={`translate(0 ${row * pitch})`}>
            <text x="108" y="15" text-anchor="end">
              {shorten(label, 18)}
            </text>
            <rect
              x={middle + Math.min(0, value) * half}
              width={Math.abs(value) * half}
              y="4"
              height="14"
              rx="2"
              fill={signColour(value)}
            />
            <text x="100%" y="15" text-anchor="end">
              {showFixed(value ?? 0)}
            </text>
          </g>
        ))}
      </svg>
      <figcaption>
        {outputs.length > 1 ? (
          <label>
            Right pushes towards{' '}
            <Select value={output} options={[...outputs.entries()]} onChoose={setChosen} />
          </label>
        ) : (
          `Right pushes towards ${outputs[0]}, and left towards ${opposite[0]}.`
        )}
        {bars.length < inputs.length && (
          <span>
            The {mostBars} strongest of {inputs.length} inputs.
          </span>
        )}
        <SaveFigure name="Input importance" />
      </figcaption>
    </figure>
  );
}

import type { JSX } from 'preact';
import { signColour } from '../ui/palette';
import type { InputGroup, NetworkView } from './types';

const alphabet = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const cell = 16;

interface Grid {
  rows: string[];
  columns: string[];
  /** The row and column of each input. */
  cells: [number, number][];
}

function gridOf({ key, count }: InputGroup, length: number): Grid {
  const positions = Array.from({ length }, (_, position) => position);
  const names = positions.map(String);
  if (key === 'sameLetterPairs') {
    const cells = positions.flatMap((left) =>
      positions.slice(left + 1).map((right): [number, number] => [left, right]),
    );
    return { rows: names, columns: names, cells };
  }
  return {
    rows: { positionLetter: names, letterCounts: [''] }[key] ?? alphabet,
    columns: alphabet,
    cells: Array.from({ length: count }, (_, input) => [Math.floor(input / 26), input % 26]),
  };
}

/** The colour of a number from -1 to 1. */
export function shade(value: number | null): string {
  const strength = Math.round(100 * Math.min(1, Math.abs(value ?? 0)));
  return `color-mix(in oklab, ${signColour(value ?? 0)} ${strength}%, var(--sunken))`;
}

interface Props {
  title: string;
  network: NetworkView;
  group: InputGroup;
  /** For each of the network's inputs, from -1 to 1. */
  values: (number | null)[];
}

/** One group of inputs as a grid: for letters at positions, a row for each position. */
export function LetterMap({ title, network, group, values }: Props): JSX.Element {
  const { rows, columns, cells } = gridOf(group, network.length);
  const inputs = cells.map((_, index) => group.first + index);
  const strongest = inputs
    .filter((input) => (values[input] ?? 0) > 0)
    .sort((one, other) => (values[other] ?? 0) - (values[one] ?? 0))
    .slice(0, 7)
    .map((input) => network.inputs[input]);
  return (
    <figure class="strings-map">
      <figcaption>{title}</figcaption>
      <svg
        viewBox={`${-cell} ${-cell} ${(Math.max(26, columns.length) + 1) * cell} ${(rows.length + 1) * cell}`}
        role="img"
        aria-label={`${title}. Highest: ${strongest.join(', ') || 'none'}`}
      >
        {columns.map((name, column) => (
          <text key={name} x={(column + 0.5) * cell} y={-4}>
            {name}
          </text>
        ))}
        {rows.map((name, row) => (
          <text key={`row ${name}`} x={-cell / 2} y={(row + 0.7) * cell}>
            {name}
          </text>
        ))}
        {cells.map(([row, column], index) => {
          const value = values[group.first + index] ?? 0;
          return (
            <rect
              key={index}
              x={column * cell}
              y={row * cell}
              width={cell - 1}
              height={cell - 1}
              rx={2}
              style={{ fill: shade(value) }}
            >
              <title>{`${network.inputs[group.first + index]}: ${value}`}</title>
            </rect>
          );
        })}
      </svg>
    </figure>
  );
}

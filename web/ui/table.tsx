import type { ComponentChildren, JSX } from 'preact';

interface Props {
  /** For screen readers. */
  label: string;
  /** Those that are false are left out, with their cells. */
  headings: ComponentChildren[];
  /** A row's first cell names it. */
  rows: ComponentChildren[][];
  /** With `cards`, a row becomes a card on a narrow screen. */
  class?: string;
}

/** A table that scrolls sideways by itself. */
export function Table({ label, headings, rows, class: kind = 'numbers' }: Props): JSX.Element {
  const columns = [...headings.keys()].filter((column) => headings[column] !== false);
  const nameOf = (heading: ComponentChildren): string | undefined =>
    typeof heading === 'string' ? heading : undefined;
  return (
    <div class="scrolls" tabindex={0} role="group" aria-label={label}>
      <table class={kind}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{headings[column]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              <th scope="row">{cells[0]}</th>
              {columns.slice(1).map((column) => (
                <td key={column} data-heading={nameOf(headings[column])}>
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
